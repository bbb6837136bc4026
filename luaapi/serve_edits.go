package luaapi

import (
	"slices"
	"sync"
	"time"

	"hotdeck/engine/modfs"
	"hotdeck/engine/watch"
)

// editor tries each edit of a served mod on a copy of the rules that has no match, so that a bad one is reported
// once and no table hears of it.
type editor struct {
	host    *serverHost
	rules   *Rules
	teller  reloader // only for its notices
	watcher *watch.Watcher
	watched []string

	stop     chan struct{}
	stopOnce sync.Once
	follower sync.WaitGroup
}

func newEditor(mod *Mod, host *serverHost) *editor {
	return &editor{host: host, teller: reloader{mod: mod, notify: host.notify}, stop: make(chan struct{})}
}

func (e *editor) load() (err error) {
	e.watch() // first, so that a save during the load is not missed
	if e.rules, err = e.teller.mod.LoadRules(); err == nil {
		e.teller.tellWarnings(e.rules.Warnings())
		e.host.adopt(e.rules)
	}
	return err
}

// watch follows the mod's folders, which an edited manifest can change.
func (e *editor) watch() {
	mod := e.teller.mod
	dirs := mod.installed.watchedWith(mod.set.Paths())
	if !e.host.options.Watch || len(dirs) == 0 || slices.Equal(dirs, e.watched) {
		return
	}
	watcher, err := watch.New(dirs, watch.Options{Ignore: modfs.Ignored, Except: e.host.options.SaveDir, Poll: mod.options.Poll, Warn: e.host.Log})
	if err != nil {
		e.teller.tellWatchTrouble("saves will not reload: " + err.Error())
		return
	}
	if e.watcher != nil {
		e.watcher.Close()
	}
	e.watcher, e.watched = watcher, dirs
}

// follow calls reloadTables after each save that leaves the rules sound, until close.
func (e *editor) follow(reloadTables func()) {
	if e.watcher == nil {
		return
	}
	e.follower.Go(func() {
		for {
			select {
			case <-e.stop:
				return
			case <-e.watcher.Changes():
				if e.reload() {
					reloadTables()
				}
			}
		}
	})
}

func (e *editor) reload() bool {
	started := time.Now()
	done, err := e.rules.Reload()
	e.teller.mod = e.rules.mod
	e.teller.tellReload(done, err, time.Since(started))
	e.host.adopt(e.rules)
	e.watch()
	return err == nil
}

func (e *editor) close() {
	e.stopOnce.Do(func() {
		close(e.stop)
		e.follower.Wait()
		if e.watcher != nil {
			e.watcher.Close()
		}
		if e.rules != nil {
			e.rules.Close()
		}
	})
}
