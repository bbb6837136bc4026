package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"os"
	"strings"

	"hotdeck/engine/client"
	"hotdeck/engine/wire"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// joinCommand takes a place at a server's table.
type joinCommand struct {
	URL      string `arg:"" help:"The invitation that runner serve printed."`
	Name     string `placeholder:"NAME" help:"What the other players call you."`
	Spectate bool   `xor:"place" help:"Watch the newest table, and take no seat."`
	Token    string `placeholder:"TOKEN" xor:"place" help:"Take the seat that this token was given for."`
	Trust    string `placeholder:"FILE" help:"Trust this certificate (PEM), such as the server's self-signed one."`

	Mod     string   `placeholder:"MOD" help:"The game's folder, .love or .zip file, if it is not bundled."`
	With    []string `placeholder:"ADDON" sep:"none" help:"An add-on that is neither bundled nor installed. May be repeated."`
	SaveDir string   `placeholder:"DIR" help:"Keep the game's saved files and the seat's token here."`
	NoWatch bool     `help:"Do not reload the view's files when they are saved."`

	Text bool `help:"Play as text."`
	windowFlags

	packed *luaapi.Mod // the game, if this runner was packed with it
}

// Validate is called by kong.
func (j *joinCommand) Validate() error {
	if j.Text && (j.Headless || j.scripted()) {
		return errors.New("--text has no frames, so it cannot go with --headless, --frames or --script")
	}
	return j.check()
}

func (j *joinCommand) Run(c *console) error {
	options := luaapi.RemoteOptions{Client: client.Options{Name: j.Name, Spectate: j.Spectate}}
	if j.Trust != "" {
		var err error
		if options.Client.Trust, err = os.ReadFile(j.Trust); err != nil {
			return wrongCall{fmt.Errorf("--trust: %w", err)}
		}
	}
	mod, err := j.findMods(c, options.Client)
	if err != nil {
		return err
	}
	stage, err := j.chooseStage(c, mod)
	if err != nil {
		return err
	}
	options.Notify = c.notifier(func(luaapi.Button) string { return `type "start"` })
	if stage != nil {
		defer stage.close()
		options.Notify, options.Watch = c.notifier(howToPressInWindow), !j.NoWatch && !j.scripted()
	}
	if options.SaveDir, err = mod.SaveDir(); err != nil {
		c.say("warning: %v", err)
	}

	keeper := j.newTokenKeeper(c, options.SaveDir)
	defer keeper.release()
	remote, err := j.takePlace(c, mod, options, keeper)
	if err != nil {
		return joinError(err)
	}
	defer remote.Close()
	c.say("%s", wordPlaceTaken(mod, remote.State()))
	if stage == nil {
		return joinText(c, remote)
	}
	err = stage.run(remote.NewGame, func() bool { return wasSentAway(remote.State()) })
	if state := remote.State(); errors.Is(err, exitStatus(statusFailed)) && state.Err == nil && state.View.Spectator {
		c.say("This game's window may need more than a spectator is sent. --text can watch any game.")
	}
	return err
}

// findMods opens the mods that the server names, before any seat is taken.
func (j *joinCommand) findMods(c *console, options client.Options) (*luaapi.Mod, error) {
	wanted, err := luaapi.Wanted(context.Background(), j.URL, options)
	if err != nil {
		return nil, joinError(err)
	}
	if j.packed != nil {
		mod, err := j.packed.Assemble(wanted)
		if _, lacked := errors.AsType[luaapi.LackedMods](err); lacked {
			err = fmt.Errorf("runner: %w\nAdd-ons go in %s. No seat was taken", err, cmp.Or(j.packed.AddOnFolder(), "the save folder's addons/"))
		}
		return mod, err
	}
	given := j.With
	if j.Mod != "" {
		given = append([]string{j.Mod}, given...)
	}
	mod, err := luaapi.Assemble(wanted, luaapi.Options{
		With: given, Installed: true, SaveDir: j.SaveDir, Bundled: mods.Bundled, Stdout: c.stdout, Stderr: c.stderr,
	})
	if _, lacked := errors.AsType[luaapi.LackedMods](err); lacked {
		return nil, joinError(err)
	}
	return mod, openError(err)
}

// chooseStage returns nil for play as text.
func (j *joinCommand) chooseStage(c *console, mod *luaapi.Mod) (*stage, error) {
	if j.Text {
		return nil, nil
	}
	if !mod.HasView() {
		if j.Headless || j.scripted() {
			return nil, wrongCall{fmt.Errorf("%s has no main.lua, so it can only be played with --text", mod.Name())}
		}
		c.say("runner: %s has no main.lua; playing as text instead", mod.Name())
		return nil, nil
	}
	if j.Spectate && !mod.WindowServesSpectators() {
		why := fmt.Sprintf("the window of %s draws a seat's info, and its rules have no public_info for a spectator", mod.Name())
		if j.Headless || j.scripted() {
			return nil, wrongCall{errors.New(why + ": watch with --text")}
		}
		c.say("runner: %s; watching as text instead", why)
		return nil, nil
	}
	stage, err := j.newStage(c, luaapi.GameOptions{SaveDir: j.SaveDir})
	if err != nil || stage.noDisplay == nil {
		return stage, err
	}
	if stage.close(); j.scripted() {
		return nil, stage.whyNot()
	}
	c.say("runner: %v; playing as text instead", stage.noDisplay)
	return nil, nil
}

// takePlace goes back to the seat of a kept token, if the server still has it.
func (j *joinCommand) takePlace(c *console, mod *luaapi.Mod, options luaapi.RemoteOptions, keeper *tokenKeeper) (*luaapi.Remote, error) {
	options.Client.Token, options.KeepToken = j.Token, keeper.keep
	if j.Token == "" && keeper.token() != "" {
		rejoining := options
		rejoining.Client.Token = keeper.token()
		remote, err := mod.Join(context.Background(), j.URL, rejoining)
		if bye, ok := errors.AsType[*wire.Error](err); !ok || bye.Code != wire.UnknownToken {
			return remote, err
		}
		c.say("Your last match there has ended, so you take a new seat.")
		keeper.keep("")
	}
	return mod.Join(context.Background(), j.URL, options)
}

// wasSentAway reports whether the place was lost before the match was over.
func wasSentAway(state client.State) bool { return state.Err != nil && state.View.Result == nil }

func wordPlaceTaken(mod *luaapi.Mod, state client.State) string {
	game := strings.Join(append([]string{mod.Name()}, mod.AddOns()...), " with ")
	if state.Seat == 0 {
		return fmt.Sprintf("You are watching table %d of %s.", state.Table, game)
	}
	return fmt.Sprintf("You have seat %d at table %d of %s.", state.Seat, state.Table, game)
}

// joinError says why no place was taken. It is a wrong call if the same command can never work.
func joinError(err error) error {
	bye, _ := errors.AsType[*wire.Error](err)
	_, lacked := errors.AsType[luaapi.LackedMods](err)
	switch {
	case errors.Is(err, client.ErrNotInvitation), errors.Is(err, client.ErrWrongCode), bye != nil && bye.Code == wire.UnknownToken:
		return wrongCall{err}
	case lacked:
		return fmt.Errorf("runner: %w\nGive the game with --mod and each add-on with --with. No seat was taken", err)
	case isUntrusted(err):
		return fmt.Errorf("runner: %w\nIf the host has sent you the server's certificate, give it with --trust", err)
	}
	return fmt.Errorf("runner: %w", err)
}

func isUntrusted(err error) bool {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return untrusted
}
