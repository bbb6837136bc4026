package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"hotdeck/internal/pack"
	"hotdeck/luaapi"
)

// packedGame is the whole command line of a runner that has been packed with a game.
type packedGame struct {
	Args []string `arg:"" optional:"" help:"Arguments for the game, after --."`

	Continue bool   `help:"Go on with the saved match."`
	SaveDir  string `placeholder:"DIR" help:"Keep the saved files here."`
	Addons   bool   `negatable:"" default:"true" help:"Load the add-ons in the save folder's addons/."`
	Players  int    `placeholder:"N" help:"How many of the seats are played at this keyboard (1)."`
	Bot      string `placeholder:"NAME" help:"The bot that plays the other seats."`
	matchFlags
	windowFlags

	Join     string `placeholder:"LINK" help:"Take a seat at the server that this invitation is for."`
	Name     string `help:"What the other players there call you."`
	Spectate bool   `help:"Watch there, and take no seat."`
	Trust    string `placeholder:"FILE" help:"Trust this certificate (PEM) of the server."`

	Licences bool `aliases:"licenses" help:"Print the licence notices."`
	Version  bool `help:"Print the versions of the game and its add-ons."`
}

// Validate is called by kong.
func (p *packedGame) Validate() error {
	if p.Join == "" && (p.Name != "" || p.Spectate || p.Trust != "") {
		return errors.New("--name, --spectate and --trust go with --join")
	}
	return p.check()
}

// start plays the game that this program was packed with. With none, it is the runner.
func start(args []string, c *console) error {
	self, err := os.Executable()
	if err != nil {
		return dispatch(args, c)
	}
	archive, err := pack.Find(self)
	if err == nil && archive == nil {
		return dispatch(args, c)
	}
	c.program = strings.TrimSuffix(filepath.Base(self), ".exe")
	if err != nil {
		return fmt.Errorf("runner: cannot read the game; download it again: %w", err)
	}
	var game packedGame
	parser := kong.Must(&game, kong.Name(c.program), kong.Description("Plays the game."), kong.Writers(c.stdout, c.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if _, err := parser.Parse(args); err != nil {
		return wrongCall{fmt.Errorf("%w (see %s --help)", err, c.program)}
	}
	return game.run(c, archive)
}

func (p *packedGame) run(c *console, archive []byte) error {
	mod, err := pack.Open(archive, luaapi.Options{
		Packed: true, Installed: p.Addons && !p.Licences, SaveDir: p.SaveDir, Stdout: c.stdout, Stderr: c.stderr,
	})
	switch {
	case err != nil:
		return fmt.Errorf("runner: %w", err)
	case p.Licences:
		notices, err := pack.Notices(mod)
		c.print("%s", strings.TrimSpace(string(notices)))
		return err
	case p.Version:
		for _, member := range mod.Set().Mods {
			c.print("%s", strings.TrimSpace(cmp.Or(member.Manifest.ID, member.Name)+" "+member.Manifest.Version))
		}
		return nil
	case p.Join != "":
		join := joinCommand{
			URL: p.Join, Name: p.Name, Spectate: p.Spectate, Trust: p.Trust, SaveDir: p.SaveDir, NoWatch: true,
			windowFlags: p.windowFlags, packed: mod,
		}
		return join.Run(c)
	}
	if folder := mod.AddOnFolder(); folder != "" {
		_ = os.MkdirAll(folder, 0o755) // so that players find it; the game hears of a fault when it saves
	}
	tellAddOns(c, mod)
	play := runCommand{
		modFlags:     modFlags{SaveDir: p.SaveDir},
		sessionFlags: sessionFlags{matchFlags: p.matchFlags, Players: p.Players, Bot: p.Bot, Continue: p.Continue, NoWatch: true},
		Args:         p.Args, windowFlags: p.windowFlags,
	}
	if !mod.HasView() && !p.scripted() {
		return playText(c, mod, play.sessionFlags)
	}
	return play.play(c, mod)
}
