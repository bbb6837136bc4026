package luaapi

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload"
)

const (
	restartKey = "f5"
	// A rehearsal may take rehearsalTimeLimit, or rehearsalSlack times as long as the game took to load.
	rehearsalTimeLimit = 5 * time.Second
	rehearsalSlack     = 10
)

var errRehearsed = errors.New("the rehearsal has loaded")

// viewEdit is a reload of the view that is sure to work, and has changed nothing yet.
type viewEdit struct {
	game      *Game
	files     []string
	journal   *modfs.Journal
	rehearsal *view // nil if the game failed to load, and so must start again
	refresh   func()
}

// prepareEdit returns nil if no file that the view has used is changed.
func (g *Game) prepareEdit(mod *Mod, rules *rulesEdit) (_ *viewEdit, err error) {
	if g.view == nil || g.journal == nil {
		return nil, nil
	}
	journal, changed := g.journal.Next(mod.Files())
	if len(changed) == 0 {
		g.journal.Become(journal) // with fresher times, which save reading the files again
		return nil, nil
	}
	defer g.host.SkipTime()
	edit := &viewEdit{game: g, journal: journal}
	for _, path := range changed {
		edit.files = append(edit.files, mod.set.LabelOf(path))
	}
	if g.boot != nil {
		return edit, nil
	}

	present, told := func(seat int) (*match.View, error) { return g.venue.View(seat) }, answers(nil)
	if rules != nil {
		present = rules.moves[0].View
	}
	if g.table != nil {
		told = g.table.told
	}
	g.program.CatchUp(func(use func(*reload.Boot)) error {
		past := g.newRehearsal(g.mod, g.journal.AsSeen(), told, present)
		defer past.close()
		err := g.rehearse(past)
		if err == nil {
			use(past.boot)
		}
		return err
	})

	attempt := func(told answers) error {
		edit.rehearsal = g.newRehearsal(mod, journal.AsSeen(), told, present)
		err := edit.compile(changed)
		if err == nil {
			err = g.rehearse(edit.rehearsal)
		}
		if err == nil {
			g.state.LimitTime(loadTimeLimit)
			edit.refresh, err = g.host.Refresh(journal.AsSeen(), changed)
		}
		if err != nil {
			edit.rehearsal.close()
		}
		return err
	}
	// The view may now need what only edited rules give.
	if err = attempt(told); err != nil && len(told) > 0 && !dialect.IsAbort(err) {
		err = attempt(nil)
	}
	if err != nil {
		return nil, err
	}
	return edit, nil
}

// compile takes in the edited files that the game has run, since loading alone may not come to them.
func (e *viewEdit) compile(changed []string) error {
	for i, path := range changed {
		for _, name := range slices.Compact([]string{path, e.files[i]}) {
			if !e.game.program.Runs(name) {
				continue
			}
			if source, err := modfs.ReadFile(e.journal.AsSeen(), path); err == nil { // a deleted one fails where it is needed
				if err := e.rehearsal.boot.Compile(name, source); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// commit returns what could not move.
func (e *viewEdit) commit() (unmoved []report.Problem) {
	g := e.game
	g.journal.Become(e.journal)
	if e.rehearsal == nil {
		return nil
	}
	defer g.host.SkipTime()
	defer e.rehearsal.close()
	g.state.LimitTime(loadTimeLimit)
	e.refresh()
	unmoved = g.program.Merge(e.rehearsal.boot)
	for _, key := range g.host.NeedsRestart(e.rehearsal.host) {
		unmoved = append(unmoved, report.Problem{File: "conf.lua", Message: key + " takes effect only when the game starts"})
	}
	if g.table != nil {
		g.table.told = e.rehearsal.table.told
	}
	return unmoved
}

func (g *Game) newRehearsal(mod *Mod, files fs.FS, script answers, present func(int) (*match.View, error)) *view {
	v := &view{livesInLoad: g.livesInLoad}
	if g.venue != nil {
		v.table = &loadingTable{venue: g.venue, loading: true, told: answers{}, script: script, present: present}
	}
	silent := mod.stateOptions(nil)
	silent.Stderr = nil
	g.openState(v, silent, files, func() *Mod { return mod })
	v.boot = g.program.Rehearse(v.state)
	options := g.hostOptions(v, files)
	options.Clock, options.Loop = new(fixedClock), rehearsalLoop{v}
	options.NewState = func() *dialect.State { return mod.newStateWith(silent) }
	v.host = g.host.Rehearse(v.state, options)
	g.prepareView(v)
	return v
}

// rehearse loads the game unseen, as far as the running one had got when it was marked.
func (g *Game) rehearse(v *view) error {
	v.state.LimitTime(max(rehearsalTimeLimit, rehearsalSlack*g.loadTime))
	finished := make(chan struct{})
	defer close(finished)
	go func() {
		select {
		case <-g.done:
			v.state.Interrupt(errInterrupted)
		case <-finished:
		}
	}()

	var frame lua.LValue
	err := v.host.Boot()
	if err == nil {
		frame, err = v.host.Run()
	}
	if err == nil {
		if frame.Type() == lua.LTFunction {
			v.setFrame(frame)
		}
		err = v.endRehearsal()
	}
	v.boot.End()
	if v.table != nil {
		v.table.loading = false
	}
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

func (v *view) endRehearsal() error { return cmp.Or(v.boot.Mark(v.host.Merging()), errRehearsed) }

// rehearsalLoop stops a game that runs its own loop, with its calls still there to be marked.
type rehearsalLoop struct{ *view }

func (l rehearsalLoop) EndFrame() error { return l.Pumping() }

func (l rehearsalLoop) Pumping() error {
	if l.started || !l.livesInLoad && l.host.Loading() {
		return nil
	}
	l.started = true // a module that is required now may pump too
	return l.endRehearsal()
}

// announceReload calls love.reloaded if there has been one. On the error screen it returns errMended instead.
func (g *Game) announceReload() error {
	switch {
	case len(g.reloaded) == 0:
		return nil
	case g.failed:
		return errMended
	}
	files := g.reloaded
	g.reloaded = nil
	g.state.LimitTime(loadTimeLimit)
	return g.host.AnnounceReload(files)
}

// askRestart starts the view again. A match carries on.
func (g *Game) askRestart() { g.stop, g.keepMatch = errRestart, true }
