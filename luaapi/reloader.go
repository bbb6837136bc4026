package luaapi

import (
	"slices"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/engine/watch"
)

// reloader applies saved files to a session's rules and a game's view, whichever there are, together or not at all.
type reloader struct {
	mod     *Mod     // as last reloaded
	session *Session // nil unless the rules run here
	venue   venue    // nil without rules
	saveDir string   // the venue's
	game    *Game
	notify  func(key string, notice *Notice)

	watching  bool
	watcher   *watch.Watcher
	watched   []string
	unwatched string
	trouble   chan string // from the watcher's goroutine

	refused bool      // the last reload was
	skipped []Skipped // as last told

	profiler *Profiler // nil until it is asked for
}

// watch follows the mod's folders, which an edited manifest can change.
func (r *reloader) watch() {
	mod, saveDir := r.mod, r.saveDir
	if r.game != nil && r.game.options.SaveDir != "" {
		saveDir = r.game.options.SaveDir
	}
	if !r.watching {
		return
	}
	dirs := mod.installed.watchedWith(mod.set.Paths())
	if len(dirs) == 0 || slices.Equal(dirs, r.watched) && saveDir == r.unwatched {
		return
	}
	trouble := make(chan string, 1) // it is told at most once
	options := watch.Options{Ignore: modfs.Ignored, Except: saveDir, Poll: mod.options.Poll, Warn: func(message string) { trouble <- message }}
	if session := r.session; session != nil {
		options.Stirred = func() { session.drafts.start(mod) }
	}
	watcher, err := watch.New(dirs, options)
	if err != nil {
		r.tellWatchTrouble("saves will not reload: " + err.Error())
		return
	}
	r.close()
	r.watcher, r.watched, r.unwatched, r.trouble = watcher, dirs, saveDir, trouble
}

func (r *reloader) close() {
	if r.watcher != nil {
		r.watcher.Close()
		r.watcher = nil
	}
}

func (r *reloader) saves() <-chan []string {
	if r.watcher == nil {
		return nil
	}
	return r.watcher.Changes()
}

// poll reloads if a file has been saved.
func (r *reloader) poll() {
	select {
	case <-r.saves():
		r.reload()
	case message := <-r.trouble:
		r.tellWatchTrouble(message)
	default:
	}
}

func (r *reloader) reload() {
	started := time.Now()
	done, err := r.apply()
	if r.tellReload(done.Reloaded, err, time.Since(started)); done.view {
		r.tellUnmoved(done.unmoved)
	}
	r.tellSkipped()
	r.watch()
	if r.session != nil {
		r.session.bench.follow()
	}
}

// applied is what a reload did.
type applied struct {
	Reloaded
	view    bool // whether that was edited
	unmoved []report.Problem
}

func (r *reloader) apply() (done applied, err error) {
	mod, err := r.mod.reopen()
	if err != nil {
		return done, err
	}
	var rules *rulesEdit
	if s := r.session; s != nil {
		if rules, err = s.rules.prepare(mod, &s.drafts, []*match.Match{s.match}); err != nil {
			return done, err
		}
	}
	var view *viewEdit
	if r.game != nil {
		if view, err = r.game.prepareEdit(mod, rules); err != nil {
			if rules != nil {
				rules.next.Close()
			}
			return done, err
		}
	}

	r.mod = mod
	if rules != nil {
		rules.commit()
		r.profiler.attach()
		done.Reloaded = rules.Reloaded
	}
	if view != nil {
		done.view, done.unmoved = true, view.commit()
		done.Files = slices.Compact(slices.Sorted(slices.Values(append(done.Files, view.files...))))
		done.Files = slices.DeleteFunc(done.Files, func(file string) bool { return file == modfs.RosterPath })
	}
	if r.game != nil {
		r.game.reloaded = append(r.game.reloaded, done.Files...)
	}
	return done, nil
}
