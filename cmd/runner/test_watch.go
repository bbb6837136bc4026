package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"

	"hotdeck/engine/modfs"
	"hotdeck/engine/watch"
	"hotdeck/mods"
)

// watch runs the tests at each save, until Ctrl-C, which does not wait for a test to end.
func (t *testCommand) watch(c *console) error {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	failed := make(chan error, 1)
	go func() { failed <- t.rerun(c) }()
	select {
	case <-interrupted.Done():
		return nil
	case err := <-failed:
		return err
	}
}

// rerun returns only if it cannot watch.
func (t *testCommand) rerun(c *console) error {
	paths, err := t.namedPaths()
	if err != nil {
		return wrongCall{err}
	}
	for {
		// The watch starts before anything is read, so that no save is missed.
		watcher, err := watch.New(paths, watch.Options{Ignore: modfs.Ignored, Poll: t.Poll, Warn: func(message string) { c.say("%s", message) }})
		if err != nil {
			return err
		}
		paths = t.rerunWithin(c, watcher, paths)
		watcher.Close()
	}
}

// rerunWithin runs the tests at each save until the mod has a dependency outside paths, and returns them with it.
func (t *testCommand) rerunWithin(c *console, watcher *watch.Watcher, paths []string) []string {
	for {
		mod, err := t.open(c, c.stdout)
		if err == nil {
			if all := sortedSet(slices.Concat(paths, mod.Set().Paths())); len(all) > len(paths) {
				return all
			}
			err = t.runTests(c, mod)
		}
		if _, told := errors.AsType[exitStatus](err); err != nil && !told {
			c.say("%v", err)
		}
		c.say("Waiting for a save. Ctrl-C ends it.")
		<-watcher.Changes()
		c.say("\nRunning the tests again.")
	}
}

// namedPaths returns where the mods of the command line are, which is known even if their manifests are broken.
func (t *testCommand) namedPaths() (paths []string, _ error) {
	for _, location := range append([]string{t.Mod}, t.With...) {
		source, err := modfs.Open(location, mods.Bundled)
		if err != nil {
			return nil, err
		}
		if source.Path() != "" {
			paths = append(paths, source.Path())
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s is bundled, so there is nothing to watch; runner new DIR --from %[1]s makes a copy to edit", t.Mod)
	}
	return sortedSet(paths), nil
}

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
