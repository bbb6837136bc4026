package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// These tests use the system's events and clock, so they wait generously and accept any split into batches.

const patience = 30 * time.Second

// await receives batches until all these names have come.
func (e *editor) await(names ...string) {
	e.Helper()
	for deadline := time.After(patience); len(names) > 0; {
		select {
		case batch := <-e.watcher.Changes():
			names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(batch, e.path(name)) })
		case <-deadline:
			e.Fatalf("%q never came", names)
		}
	}
}

func TestFoldersComeAndGo(t *testing.T) {
	for name, poll := range map[string]bool{"events": false, "polling": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := newEditor(t)
			e.watch(newSystemNotifier, poll)
			e.write("a/b/小 丑/x.lua", "new")
			e.await("a/b/小 丑/x.lua")
			e.write("a/b/小 丑/x.lua", "edited")
			e.await("a/b/小 丑/x.lua")
			e.rename("a", "z")
			e.await("a/b/小 丑/x.lua", "z/b/小 丑/x.lua")
			e.remove(".")
			e.await("a.lua", "z/b/小 丑/x.lua")
			e.write("back.lua", "again")
			e.await("back.lua")
		})
	}
}

func TestOneFileIsWatchedByItself(t *testing.T) {
	e := newEditor(t)
	var err error
	e.watcher, err = New([]string{e.path("a.lua")}, Options{})
	e.must(err)
	defer e.watcher.Close()
	e.write("new", "replaced")
	e.rename("new", "a.lua")
	e.await("a.lua")
	e.write("a.lua", "edited")
	e.await("a.lua")
}

func TestTheLastOfManyRewritesIsSeen(t *testing.T) {
	e := newEditor(t)
	e.watch(newSystemNotifier, false)
	for i := range 100 {
		e.remove("a.lua")
		e.write("a.lua", fmt.Sprint(i))
	}
	e.await("a.lua")
}

// The periodic scan would hide a lost watch from the tests above, so this one looks at the events themselves.
func TestWatchesFollowFolders(t *testing.T) {
	e := newEditor(t)
	ignoreNothing := func(string) bool { return false }
	events := subscribe(newSystemNotifier, Options{Ignore: ignoreNothing, Warn: func(text string) { t.Skip(text) }})
	defer events.close()
	wantEvent := func(name string) {
		t.Helper()
		for deadline := time.Now().Add(patience); !events.take()[e.path(name)]; time.Sleep(10 * ms) {
			if time.Now().After(deadline) {
				t.Fatalf("no event for %s", name)
			}
			events.follow(scan([]string{e.dir}, Options{Ignore: ignoreNothing}, snapshot{}).folders)
			e.write(name, "text")
		}
	}
	e.write("a/b/seed.lua", "")
	wantEvent("a/b/new.lua")
	e.rename("a", "z")
	wantEvent("z/b/renamed.lua")
	e.remove("z")
	e.write("z/b/seed.lua", "")
	wantEvent("z/b/remade.lua")
}

func TestTheExceptedFolderIsLeftOut(t *testing.T) {
	e := newEditor(t)
	e.write("saves/slot.txt", "text")
	e.write("view/saves/panel.lua", "text")
	found := scan([]string{e.dir}, Options{Ignore: func(string) bool { return false }, Except: e.path("saves")}, snapshot{})
	_, saved := found.files[e.path("saves/slot.txt")]
	if _, namesake := found.files[e.path("view/saves/panel.lua")]; saved || !namesake {
		t.Errorf("found %v", found.files)
	}
}

func TestNoNotifierMeansPolling(t *testing.T) {
	e := newEditor(t)
	e.watch(func() (notifier, error) { return nil, fsnotify.ErrClosed }, false)
	e.write("a.lua", "second")
	e.await("a.lua")
	if len(e.warnings) != 1 {
		t.Errorf("got warnings %q", e.warnings)
	}
}

func TestNewAndClose(t *testing.T) {
	e := newEditor(t)
	if _, err := New([]string{e.path("missing")}, Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
	watcher, err := New([]string{e.dir}, Options{})
	e.must(err)
	watcher.Close()
	watcher.Close()
	if batch, open := <-watcher.Changes(); open {
		t.Errorf("got %q after Close", batch)
	}
}

func BenchmarkSaveToBatch(b *testing.B) {
	dir := b.TempDir()
	save := func(i int) {
		folder := fmt.Sprint(dir, "/", i%20)
		err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(fmt.Sprint(folder, "/", i, ".lua"), []byte("x"), 0o600))
		if err != nil {
			b.Fatal(err)
		}
	}
	for i := range 300 {
		save(i)
	}
	time.Sleep(doubtTime) // as in a real mod, most files are not fresh
	watcher, err := New([]string{dir}, Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer watcher.Close()
	var delays []time.Duration
	for b.Loop() {
		saved := time.Now()
		save(0)
		<-watcher.Changes()
		delays = append(delays, time.Since(saved))
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
}
