package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	"hotdeck/engine/server"
	"hotdeck/luaapi"
)

type serveCommand struct {
	modFlags
	matchFlags
	Players int    `group:"The match:" placeholder:"N" help:"How many seats of a table are for people (all)."`
	Bot     string `group:"The match:" placeholder:"NAME" help:"The bot that plays the other seats."`
	NoWatch bool   `group:"Loading the mod:" help:"Do not reload the rules when they are saved."`

	Listen   string `group:"The address:" placeholder:"HOST:PORT" help:"Serve on this address, such as 0.0.0.0:7777 for every network (this machine only, on the last port used)."`
	Hostname string `group:"The address:" placeholder:"NAME" help:"What the invitation calls this machine."`
	Cert     string `group:"The address:" placeholder:"FILE" and:"tls" help:"Serve over TLS with this PEM certificate."`
	Key      string `group:"The address:" placeholder:"FILE" and:"tls" help:"The certificate's private key."`

	Web     bool   `help:"Hand out the game at the invitation, so that friends need only a browser."`
	Runtime string `placeholder:"PATH" help:"The web release to use for --web, which this implies (built from the source)."`

	Wait     time.Duration `group:"Tables:" placeholder:"TIME" help:"Fill a table with bots so long after its first player comes, such as 2m (never)."`
	StandIn  time.Duration `group:"Tables:" placeholder:"TIME" default:"30s" help:"Let a bot play for a player who has been away so long (30s)."`
	BotDelay time.Duration `group:"Tables:" placeholder:"TIME" default:"700ms" help:"The pause before a bot's action (700ms)."`
	Abandon  time.Duration `group:"Tables:" placeholder:"TIME" default:"1h" help:"Clear a match that nobody has been at for so long (1h)."`
	Tables   int           `group:"Tables:" placeholder:"N" default:"64" help:"The most tables at once (64)."`
}

// Validate is called by kong.
func (cmd *serveCommand) Validate() error {
	switch {
	case cmd.Wait < 0 || cmd.BotDelay < 0:
		return errors.New("--wait and --bot-delay cannot be negative")
	case cmd.StandIn <= 0 || cmd.Abandon <= 0 || cmd.Tables <= 0:
		return errors.New("--stand-in, --abandon and --tables must be above 0")
	}
	return nil
}

func (cmd *serveCommand) Run(c *console) error {
	config, err := cmd.config()
	if err != nil {
		return err
	}
	mod, err := cmd.open(c, c.stderr) // standard output has the invitation alone
	if err != nil {
		return err
	}
	saveDir, err := mod.SaveDir()
	if err != nil {
		return fmt.Errorf("%w: give --save-dir", err)
	}
	stopped, stop := untilInterrupt()
	defer stop()
	howToPlay := "runner join LINK"
	if cmd.Web || cmd.Runtime != "" {
		if config.Site, err = cmd.site(stopped, c, mod); err != nil {
			return err
		}
		howToPlay = "open the link in a browser, or " + howToPlay
	}
	serving, err := mod.Serve(luaapi.ServeOptions{
		Match: cmd.options(), Bot: cmd.Bot, SaveDir: saveDir, Watch: !cmd.NoWatch, Notify: c.notifier(nil), Config: config,
	})
	if err != nil {
		return err
	}
	defer serving.Close()
	if serving.Exposed() {
		c.say("warning: with no --cert and --key, whoever can watch the network can see the cards and take a seat")
	}
	c.say("Serving %s, with its tables kept in %s. To play: %s", mod.Name(), saveDir, howToPlay)
	c.print("%s", serving.Invitation())
	<-stopped.Done()
	stop() // so that a second interrupt does not wait
	return nil
}

func (cmd *serveCommand) config() (server.Config, error) {
	config := server.Config{
		Address: cmd.Listen, Hostname: cmd.Hostname, People: cmd.Players, Wait: cmd.Wait, BotDelay: cmd.BotDelay,
		Limits: server.Limits{Tables: cmd.Tables, StandIn: cmd.StandIn, Abandon: cmd.Abandon},
	}
	if cmd.Cert == "" && cmd.Key == "" {
		return config, nil
	}
	certificate, err := tls.LoadX509KeyPair(cmd.Cert, cmd.Key)
	if err != nil {
		return config, wrongCall{fmt.Errorf("cannot use --cert %s and --key %s: %w", cmd.Cert, cmd.Key, err)}
	}
	config.Certificate = &certificate
	return config, nil
}
