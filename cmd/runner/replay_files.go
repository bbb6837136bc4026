package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// read reads the replay. If a mod was named in its place, it finds that mod's latest.
func (r *replayCommand) read(c *console) (*match.Recording, error) {
	if mod, err := luaapi.Open(r.File, luaapi.Options{Bundled: mods.Bundled, SaveDir: r.SaveDir}); err == nil && mod.HasRules() {
		if r.Mod != "" {
			return nil, wrongCall{fmt.Errorf("%s is a mod: name the replay first, as in runner replay FILE MOD", r.File)}
		}
		r.Mod = r.File
		if r.File, err = mod.LatestReplay(); err != nil {
			return nil, err
		}
		c.say("Playing %s", r.File)
	}
	var recorded []byte
	err := checkFile(r.File)
	if err == nil {
		recorded, err = os.ReadFile(r.File)
	}
	if err != nil {
		return nil, wrongCall{fileError("read", r.File, err)}
	}
	recording, err := match.ReadRecording(recorded)
	switch {
	case errors.Is(err, match.ErrSavedMatch):
		return nil, fmt.Errorf("%s: %w. To go on with it, type \"load FILE\" in runner play", r.File, err)
	case err != nil:
		return nil, r.failure(err)
	}
	return recording, nil
}

// findMods opens the mods that the replay names. It holds no path, so that it can be shared.
func (r *replayCommand) findMods(c *console, recording *match.Recording, stdout io.Writer) (*luaapi.Mod, error) {
	options := luaapi.Options{With: r.With, Installed: true, SaveDir: r.SaveDir, Bundled: mods.Bundled, Stdout: stdout, Stderr: c.stderr}
	if r.Mod != "" {
		options.With = append([]string{r.Mod}, r.With...)
	}
	mod, err := luaapi.AssembleLike(recording.Mods(), nearbyMods(recording.Mods()), options)
	if _, lacked := errors.AsType[luaapi.LackedMods](err); lacked {
		return nil, fmt.Errorf("%s: %w\nName the game after the file, as in runner replay FILE MOD, and each add-on with --with", r.File, err)
	}
	return mod, openError(err)
}

// nearbyMods returns the current folder, and those in it or in its mods/ that are named after a mod of the replay.
func nearbyMods(wanted []match.Mod) []string {
	nearby := []string{"."}
	for _, parent := range []string{".", "mods"} {
		entries, _ := os.ReadDir(parent) // there need not be one
		for _, entry := range entries {
			if slices.ContainsFunc(wanted, func(mod match.Mod) bool { return mod.ID == entry.Name() }) {
				nearby = append(nearby, filepath.Join(parent, entry.Name()))
			}
		}
	}
	return nearby
}

// copySettings returns a new folder with the small files at the top of the game's save folder, such as its language and volume.
func copySettings(mod *luaapi.Mod) (string, error) {
	const largest, permissions = 1 << 20, 0o600
	scratch, err := os.MkdirTemp("", "hotdeck-replay-")
	if err != nil {
		return "", err
	}
	saveDir, _ := mod.SaveDir() // with none, or any file that cannot be copied, the view has its defaults
	entries, _ := os.ReadDir(saveDir)
	for _, entry := range entries {
		if info, err := entry.Info(); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
			continue
		}
		if content, err := os.ReadFile(filepath.Join(saveDir, entry.Name())); err == nil {
			_ = os.WriteFile(filepath.Join(scratch, entry.Name()), content, permissions)
		}
	}
	return scratch, nil
}
