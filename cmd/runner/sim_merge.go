package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hotdeck/engine/sim"
	"hotdeck/mods"
)

// merge reads the runs from shards. Those say all that was asked, but a script may well repeat the mod and its flags,
// which must then agree with them.
func (s *simCommand) merge(ctx context.Context, c *console) (source simSource, err error) {
	names, hasMod := s.Shards, namesMod(s.Mod)
	if !hasMod {
		names = append([]string{s.Mod}, names...)
	}
	var files []*os.File
	closeAll := func() {
		for _, file := range files {
			_ = file.Close() // it was only read
		}
	}
	defer func() {
		if err != nil {
			closeAll()
		}
	}()
	var shards []*sim.ShardReader
	paths := shardPaths(names)
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return source, wrongCall{fileError("read", path, err)}
		}
		files = append(files, file)
		shard, err := sim.NewShardReader(path, file)
		if err != nil {
			return source, err
		}
		shards = append(shards, shard)
	}
	if len(shards) == 0 {
		return source, wrongCall{errors.New("--merge needs the shards' files")}
	}
	study, runs, err := sim.Merge(shards)
	if err == nil {
		err = s.checkAgainstShards(c, study, hasMod)
	}
	return simSource{study: study, files: paths, close: closeAll, runs: func(yield func(sim.Run, error) bool) {
		runs(func(run sim.Run, err error) bool { return ctx.Err() == nil && yield(run, err) })
	}}, err
}

// namesMod tells a mod from a shard, or a folder of shards.
func namesMod(name string) bool {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".zip" || extension == ".love" {
		return true
	}
	_, inFolder := os.Stat(filepath.Join(name, "mod.lua"))
	_, inBundle := fs.Stat(mods.Bundled, name+"/mod.lua")
	return inFolder == nil || inBundle == nil
}

// shardPaths takes files, folders of them, lists with commas, and patterns that no shell has expanded.
func shardPaths(names []string) (paths []string) {
	for _, name := range names {
		var found []string
		switch info, err := os.Stat(name); {
		case err == nil && info.IsDir():
			found, _ = fs.Glob(os.DirFS(name), "*.json") // the pattern is well formed
			for i := range found {
				found[i] = filepath.Join(name, found[i])
			}
		case err != nil && strings.Contains(name, ","):
			found = shardPaths(strings.Split(name, ","))
		default:
			if found, _ = filepath.Glob(name); err == nil || found == nil { // opening it says what is wrong
				found = []string{name}
			}
		}
		paths = append(paths, found...)
	}
	return paths
}

func (s *simCommand) checkAgainstShards(c *console, study *sim.Study, hasMod bool) error {
	asked := *study
	asked.Runs, asked.Seed, asked.Seats = *cmp.Or(s.Runs, &study.Runs), cmp.Or(s.Seed, study.Seed), cmp.Or(s.Seats, study.Seats)
	asked.Bots, asked.Set, asked.Give = given(s.Bot, study.Bots), given(s.Set, study.Set), given(s.Give, study.Give)
	why := study.Unlike(&asked)
	if why == "" && (hasMod || s.Against != "" || s.Sweep != nil) {
		again := *s
		again.Runs, again.Bot, again.With = &study.Runs, study.Bots, given(s.With, study.Versions[0].With)
		again.matchFlags = matchFlags{Seed: study.Seed, Seats: study.Seats, Set: study.Set, Give: study.Give}
		if !hasMod {
			again.Mod = study.Versions[0].Location
		}
		simulation, err := again.prepare(c)
		if err != nil {
			return err
		}
		defer simulation.Close()
		if loaded := simulation.Study; len(loaded.Versions) == 1 { // the command leaves any comparison to the shards
			loaded.Sweep, loaded.Versions = study.Sweep, slices.Concat(loaded.Versions, study.Versions[1:])
		}
		why = study.Unlike(simulation.Study)
	}
	if why != "" {
		return fmt.Errorf("the shards are of another simulation than the command names: %s", why)
	}
	return nil
}

func given(flag, fallback []string) []string {
	if len(flag) > 0 {
		return flag
	}
	return fallback
}
