package main

import (
	"context"
	"fmt"
	"io/fs"

	"hotdeck/internal/pack"
	"hotdeck/luaapi"
)

// site packs the mod for the browsers of those who are invited. They get the files that any player of it has.
func (cmd *serveCommand) site(ctx context.Context, c *console, mod *luaapi.Mod) (site fs.FS, _ error) {
	if !mod.HasRules() {
		return nil, nil // Serve says so
	}
	if !mod.HasView() {
		return nil, wrongCall{fmt.Errorf("%s has no main.lua, so a browser has nothing to show; leave out --web", mod.Name())}
	}
	game, err := pack.NewGame(mod)
	if err == nil {
		site, err = game.InvitationSite(ctx, c.runtime(cmd.Runtime, ""))
	}
	if err != nil {
		return nil, packError(err)
	}
	return site, nil
}
