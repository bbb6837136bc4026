package watch

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

// These tests use real files, but a fake clock and events of their own, so their timing is exact.

const ms = time.Millisecond

type fakeNotifier struct {
	events chan fsnotify.Event
	addErr error
}

func (f *fakeNotifier) Add(string) error    { return f.addErr }
func (f *fakeNotifier) Remove(string) error { return nil }
func (f *fakeNotifier) Close() error        { close(f.events); return nil }

func (f *fakeNotifier) Next() (fsnotify.Event, bool) {
	event, ok := <-f.events
	return event, ok
}

// editor changes the files of a watched folder, which starts with a.lua.
type editor struct {
	*testing.T
	dir      string
	watcher  *Watcher
	events   chan<- fsnotify.Event // nil to send none
	warnings []string
}

func newEditor(t *testing.T) *editor {
	e := &editor{T: t, dir: t.TempDir()}
	e.write("a.lua", "first")
	return e
}

func (e *editor) watch(connect func() (notifier, error), poll bool) {
	watcher, err := start([]string{e.dir}, Options{
		Ignore: func(name string) bool { return strings.HasSuffix(name, "~") || name == ".git" },
		Warn:   func(message string) { e.warnings = append(e.warnings, message) },
		Poll:   poll,
	}, connect)
	e.must(err)
	e.watcher = watcher
	e.Cleanup(watcher.Close)
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) path(name string) string { return filepath.Join(e.dir, name) }

func (e *editor) notify(name string, op fsnotify.Op) {
	if e.events != nil {
		e.events <- fsnotify.Event{Name: e.path(name), Op: op}
		synctest.Wait()
	}
}

func (e *editor) write(name, text string) {
	e.must(os.MkdirAll(filepath.Dir(e.path(name)), 0o700))
	e.must(os.WriteFile(e.path(name), []byte(text), 0o600))
	e.notify(name, fsnotify.Write)
}

func (e *editor) rename(from, to string) {
	e.must(os.Rename(e.path(from), e.path(to)))
	e.notify(from, fsnotify.Rename)
	e.notify(to, fsnotify.Create)
}

func (e *editor) remove(name string) {
	e.must(os.RemoveAll(e.path(name)))
	e.notify(name, fsnotify.Remove)
}

// after lets time pass, and checks that the batch then waiting is these names, or that there is none.
func (e *editor) after(wait time.Duration, names ...string) {
	e.Helper()
	time.Sleep(wait)
	synctest.Wait()
	var got, want []string
	select {
	case got = <-e.watcher.Changes():
	default:
	}
	for _, name := range names {
		want = append(want, e.path(name))
	}
	if !slices.Equal(got, want) {
		e.Fatalf("got %q, want %q", got, want)
	}
}

// simulate runs a scenario, and then checks that nothing more is reported.
func simulate(t *testing.T, name string, addErr error, scenario func(e *editor)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			e, source := newEditor(t), &fakeNotifier{events: make(chan fsnotify.Event), addErr: addErr}
			e.watch(func() (notifier, error) { return source, nil }, false)
			if addErr == nil {
				e.events = source.events
			}
			e.after(settleTime)
			scenario(e)
			e.after(2 * doubtTime)
		})
	})
}

func TestEachSaveIsOneBatch(t *testing.T) {
	simulate(t, "by renaming a temporary file", nil, func(e *editor) {
		for range 3 {
			e.write("a.tmp", "again")
			e.rename("a.tmp", "a.lua")
			e.after(settleTime, "a.lua")
		}
	})
	for _, gap := range []time.Duration{20 * ms, 100 * ms} {
		simulate(t, "by moving the old file away for "+gap.String(), nil, func(e *editor) {
			e.rename("a.lua", "a.lua~")
			e.after(gap)
			e.write("a.lua", "second")
			e.remove("a.lua~")
			e.after(settleTime, "a.lua")
		})
		simulate(t, "by truncating for "+gap.String(), nil, func(e *editor) {
			e.write("a.lua", "")
			e.after(gap)
			e.write("a.lua", "second")
			e.after(settleTime, "a.lua")
		})
	}
	simulate(t, "in two parts", nil, func(e *editor) {
		e.write("a.lua", "sec")
		e.after(20 * ms)
		e.write("a.lua", "second")
		e.after(settleTime - ms)
		e.after(ms, "a.lua")
	})
	simulate(t, "of an empty file", nil, func(e *editor) {
		e.write("a.lua", "")
		e.after(absenceTime, "a.lua")
	})
	simulate(t, "of a removal", nil, func(e *editor) {
		e.remove("a.lua")
		e.after(absenceTime, "a.lua")
	})
}

func TestNoise(t *testing.T) {
	simulate(t, "is neither reported nor waited for", nil, func(e *editor) {
		e.write("a.lua", "second")
		e.after(20 * ms)
		e.write("a.lua~", "backup")
		e.notify("a.lua", fsnotify.Chmod)
		e.after(settleTime-20*ms, "a.lua")
		e.write(".git/index", "index")
	})
	simulate(t, "from a restless file cannot hold up a save", nil, func(e *editor) {
		e.write("a.lua", "second")
		for range longestDelay / (20 * ms) {
			e.write("log.txt", "line")
			time.Sleep(20 * ms)
		}
		e.after(0, "a.lua", "log.txt")
	})
}

func TestUnreadBatchesMerge(t *testing.T) {
	simulate(t, "sorted", nil, func(e *editor) {
		for _, name := range []string{"c.lua", "a.lua", "b.lua", "a.lua"} {
			e.write(name, "text")
			time.Sleep(time.Second)
		}
		e.after(0, "a.lua", "b.lua", "c.lua")
	})
}

func TestWithoutEvents(t *testing.T) {
	full := errors.New("too many open files")
	simulate(t, "a silent drive is scanned", nil, func(e *editor) {
		e.events = nil
		e.write("a.lua", "second")
		e.after(idleInterval+settleTime, "a.lua")
	})
	simulate(t, "a failed watch warns once and polls", full, func(e *editor) {
		for _, name := range []string{"b/b.lua", "c/c.lua"} {
			e.write(name, "text")
			e.after(pollInterval+settleTime, name)
		}
		if len(e.warnings) != 1 || !strings.Contains(e.warnings[0], full.Error()) {
			e.Errorf("got warnings %q", e.warnings)
		}
	})
	simulate(t, "saves of one size and time are told apart", full, func(e *editor) {
		for _, text := range []string{"x = 1", "x = 2", "x = 3"} {
			e.write("a.lua", text)
			e.must(os.Chtimes(e.path("a.lua"), time.Time{}, time.Unix(1e8, 0)))
			e.after(pollInterval+settleTime, "a.lua")
		}
	})
	simulate(t, "a half-written file is waited for", full, func(e *editor) {
		e.after(pollInterval - 10*ms)
		e.write("a.lua", "sec")
		e.after(20 * ms)
		e.write("a.lua", "second")
		e.after(settleTime)
		e.after(settleTime, "a.lua")
	})
}
