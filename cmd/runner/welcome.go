package main

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"hotdeck/engine/modfs"
	"hotdeck/internal/terminal"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// exampleGame is the one that a newcomer is sent to first.
const exampleGame = "balatro-like"

// welcome lists the bundled mods and the next steps, for a call with no arguments.
func welcome(c *console) error {
	bundled, err := bundledMods()
	if err != nil {
		return err
	}
	var games, addOns strings.Builder
	for _, mod := range bundled {
		about := mod.Manifest
		if mod.IsGame() {
			fmt.Fprintf(&games, "  %s\t%s\t%s\n", mod.Name, about.Name, about.Description)
		} else {
			forGames := strings.Join(slices.Sorted(maps.Keys(about.Depends)), ", ")
			fmt.Fprintf(&addOns, "  %s\tfor %s\t%s\n", mod.Name, forGames, about.Description)
		}
	}
	page := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(page, "%s\n\nGames:\n%s\nAdd-ons, to give to --with:\n%s\nNext:\n", description, &games, &addOns)
	program, _ := programName()
	for _, step := range [][2]string{
		{exampleGame, "play it"},
		{"new my-game --from " + exampleGame, "copy it, to edit while you play"},
		{"new my-game", "start a small game of your own"},
		{"FOLDER", "play a mod, or any LÖVE game"},
		{"help", "list the commands"},
	} {
		fmt.Fprintf(page, "  %s %s\t%s\n", terminal.Command(program), step[0], step[1])
	}
	return page.Flush()
}

// bundledMods reads the bundled manifests, whatever folders of the same names are in the working one.
func bundledMods() ([]modfs.Mod, error) {
	folders, err := mods.Bundled.ReadDir(".")
	if err != nil {
		return nil, err
	}
	var bundled []modfs.Mod
	for _, folder := range folders {
		files, err := fs.Sub(mods.Bundled, folder.Name())
		if err != nil {
			return nil, err
		}
		mod, err := luaapi.OpenFS(folder.Name(), files, luaapi.Options{Bundled: mods.Bundled})
		if err != nil {
			return nil, err
		}
		bundled = append(bundled, mod.Set().RootMod())
	}
	return bundled, nil
}

// sayHowToEdit tells the player of a bundled mod, who has no files to save, how to get some.
func (c *console) sayHowToEdit(mod *luaapi.Mod) {
	if mod.Set().Root.Path() == "" {
		c.say("%s is built into the runner. For a copy to edit while you play: runner new my-game --from %[1]s", mod.Name())
	}
}
