package luaapi

import (
	"io/fs"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/locale"
	"hotdeck/luaapi/internal/love"
	"hotdeck/luaapi/internal/reload"
	"hotdeck/luaapi/internal/rules"
)

// maxLoadingPauses is how often a game may pump or present inside love.load before it is taken to live there.
const maxLoadingPauses = 1000

// view is one Lua state that runs main.lua: the game's own, or a rehearsal's.
type view struct {
	state *dialect.State
	host  *love.Host
	table *loadingTable // nil without rules
	roots *lua.LTable   // what only the host holds: the function that runs a frame

	prompt  stockPrompt
	started bool   // whether betweenFrames has run in it
	unhide  func() // gives back love.load

	// These are nil if nothing can be reloaded.
	journal *modfs.Journal
	program *reload.Program
	boot    *reload.Boot // and this is once it has loaded

	began       time.Time
	loadTime    time.Duration
	pauses      int  // inside love.load
	livesInLoad bool // so loading ends at its first pause
}

func (v *view) frame() lua.LValue         { return v.roots.RawGetString("frame") }
func (v *view) setFrame(frame lua.LValue) { v.roots.RawSetString("frame", frame) }

func (v *view) close() {
	v.host.Close()
	v.state.LimitTime(0) // a Go function that the game has taken from a rehearsal still counts its work here
	v.state.Close()
}

func (g *Game) newLiveView() *view {
	v, files := &view{began: time.Now()}, g.mod.Files()
	if g.script != nil || g.watcher != nil {
		v.journal = modfs.NewJournal(files)
		files = v.journal
		_, _ = modfs.ReadFile(files, modfs.RosterPath) // only so that an add-on's coming or going is an edit
	}
	if g.venue != nil {
		v.table = &loadingTable{venue: g.venue, loading: v.journal != nil, told: answers{}, keepsMatch: g.keepMatch}
		if g.keepMatch {
			g.venue.handBack()
		}
	}
	g.keepMatch, g.reloaded, g.failed = false, nil, false
	g.Hide(unmovedNotice)
	options := g.mod.stateOptions(g.mod.options.Stdout)
	g.openState(v, options, files, func() *Mod { return g.mod })
	if v.journal != nil {
		v.program, v.boot = reload.Follow(v.state)
	}
	mod, hostOptions := g.mod, g.hostOptions(v, files)
	hostOptions.Loop, hostOptions.Warn, hostOptions.Ask = gameLoop{g}, g.warn, g.ask
	hostOptions.NewState = func() *dialect.State { return mod.newState(mod.options.Stdout) }
	v.host = love.New(v.state, hostOptions)
	g.prepareView(v)
	return v
}

func (g *Game) openState(v *view, options dialect.Options, files fs.FS, mod func() *Mod) {
	v.state = mod().newStateWith(options)
	v.state.SetSearcher(func(path string) (string, []byte, error) {
		if strings.HasPrefix(path, rules.LibraryFolder) {
			return mod().findModule(path)
		}
		source, err := modfs.ReadFile(files, path)
		if err != nil {
			return "", nil, err
		}
		return mod().set.LabelOf(path), source, nil
	})
	offerMods(v.state, mod)
	locale.Offer(v.state, func() locale.Sources { return mod().localeSources(files) })
	if v.table != nil {
		offerRules(v.state, v.table)
		offerProfile(v.state, v.table)
	}
	v.roots = v.state.L.NewTable()
}

func (g *Game) hostOptions(v *view, files fs.FS) love.Options {
	return love.Options{
		Name: g.mod.Name(), Dir: g.mod.set.Root.Dir, Args: g.options.Args, Files: files, SaveDir: g.options.SaveDir,
		Display: g.options.Display, Input: gameInput{g.options.Input, g}, Desktop: g.desktop(), Mixer: g.mixer, Sounds: &g.sounds,
		Clock: tempoClock{g.clock, g}, Seed: g.options.Seed, FixedCalendar: g.options.Seed != "" && g.fixedSteps(), Follow: v.boot,
		Fused: g.mod.options.Packed,
	}
}

func (g *Game) prepareView(v *view) {
	if v.boot != nil {
		v.boot.Name("(loop)", v.roots)
	}
	if g.options.Prepare != nil {
		g.options.Prepare(v.state.L)
	}
}

// loading reports whether the game is showing a loading screen of its own.
func (g *Game) loading() bool { return g.boot != nil && !g.failed }

// notePause is called whenever the game pumps, presents, or returns from love.run. The first time that happens outside
// love.load, it has loaded. Until then the first pause stands in, in case love.load never returns.
func (g *Game) notePause() {
	if g.unhide != nil {
		g.unhide()
		g.unhide = nil
	}
	if !g.loading() {
		return
	}
	inside := g.host.Loading()
	if !inside || g.pauses == 0 {
		_ = g.boot.Mark(g.host.Merging()) // only a rehearsal's can fail
		g.loadTime, g.livesInLoad = time.Since(g.began), inside
	}
	if g.pauses++; !inside || g.pauses == maxLoadingPauses {
		g.endLoading()
	}
}

func (g *Game) endLoading() {
	if !g.loading() {
		return
	}
	g.boot.End()
	if g.boot = nil; g.table != nil {
		g.table.loading, g.table.keepsMatch = false, false
	}
}
