package luaapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/report"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/dialect"
)

const (
	frameTimeLimit = 5 * time.Second * dialect.Slowness
	loadTimeLimit  = 30 * time.Second * dialect.Slowness
	// How long a game that is asked to stop has to finish its frame.
	stopPatience = 500 * time.Millisecond
)

const (
	failedStatus  = lua.LNumber(1)
	restartStatus = lua.LString("restart")
)

var (
	errStopped     = errors.New("the run is over")
	errInterrupted = errors.New("interrupted here")
	errRestart     = errors.New("the player asked for a restart")
	errMended      = errors.New("a reload may have mended the error")
)

// GameOptions says how to run a mod's view. The zero value runs it in real time with no window,
// input or sound. The functions may be nil, and are called on the goroutine of Game.Run.
type GameOptions struct {
	Display gfx.Display
	Input   input.Device
	Speaker sound.Device

	// Args follow the mod's name in Lua's arg.
	Args []string
	// SaveDir replaces the save folder that the game's identity names.
	SaveDir string

	// Seed, if set, starts math.random and love.math.random. With Frames or a Script it fixes os.time,
	// os.date and os.clock too, so that every run goes the same way.
	Seed string

	// Frames, if positive, ends the run after that many. With Frames or a Script, each frame is
	// exactly 1/60 s and they go as fast as they can.
	Frames int
	// Script gives the commands of docs/scripted-runs.md, which messages place in the file ScriptName.
	Script     io.Reader
	ScriptName string

	// Watch reloads the mod's files when they are saved. Under a Script, its reload command does that instead.
	Watch bool
	// Notify hears what the player is told of reloads. Each notice replaces the last with the same key, and nil takes that one down.
	Notify func(key string, notice *Notice)

	// Workbench lets F12 open the designer's tools in the window. A Remote's, a Viewer's or a packed game never has them.
	Workbench bool

	// Prepare is called with each new Lua state before conf.lua runs: at the start, on a restart, and
	// for the unseen state in which each reload is tried.
	Prepare func(L *lua.LState)
	// BetweenFrames is called before the first frame and after each, even inside a game's own
	// love.run and on the error screen.
	BetweenFrames func()
	// OnError, if set, hears of an error in the game, which the window then shows until a save mends it
	// or the player leaves. Without it Run returns the error at once.
	OnError func(error)
}

// Game is a mod's view: its main.lua and all that love.* gives it.
type Game struct {
	*reloader
	options GameOptions
	mixer   *sound.Mixer
	sounds  sound.Cache
	overlay overlay
	panel   *panel        // nil without the workbench
	script  *scriptDriver // nil without one
	delayed []input.Event // what came while a message box was up

	// Set by Run.
	done  <-chan struct{}
	clock frameClock
	tempo float64 // how fast the view's time passes, which a replay can change
	*view

	reloaded  []string // files that love.reloaded has yet to hear of
	failed    bool     // whether an error is being shown
	keepMatch bool     // through the coming restart

	frames      int
	paused      bool  // whether betweenFrames is running
	stop        error // why it ended the run
	unshown     int   // fast frames since the last that reached the window
	lastShownAt time.Time
	canvas      *gfx.Texture // shown in the screen's place while the panel or a notice is up
}

// NewGame prepares to run the mod's view. Nothing runs until Run.
func (m *Mod) NewGame(options GameOptions) (*Game, error) {
	return (&reloader{mod: m, notify: options.Notify, watching: options.Watch && options.Script == nil}).newGame(options)
}

func (r *reloader) newGame(options GameOptions) (*Game, error) {
	m := r.mod
	if !m.HasView() {
		return nil, fmt.Errorf("%s has no main.lua%s", m.Name(), mainHint(m.Files()))
	}
	g := &Game{reloader: r, options: options, mixer: sound.NewMixer(cmp.Or[sound.Device](options.Speaker, sound.Null{}))}
	g.options.Display = cmp.Or[gfx.Display](options.Display, gfx.Null{})
	g.options.Input = cmp.Or[input.Device](options.Input, input.Null{})
	if r.game = g; len(r.skipped) > 0 {
		g.Show(skippedNotice, *r.skippedNotice())
	}
	if r.venue != nil {
		r.venue.saveFolder().showReported(g)
	}
	return g, nil
}

// mainHint points to a main.lua that is spelt otherwise, or lies one folder down.
func mainHint(files fs.FS) string {
	for _, pattern := range []string{"[Mm][Aa][Ii][Nn].[Ll][Uu][Aa]*", "*/main.lua"} {
		if found, _ := fs.Glob(files, pattern); len(found) > 0 { // the patterns are well formed
			return fmt.Sprintf(" (there is %s, but it must be at the top and have exactly that name)", found[0])
		}
	}
	return ", which is where a game starts"
}

// Run plays the game until it quits or ctx ends, and returns its exit status. After an error that is 1,
// unless the game's own love.errorhandler chose another. Call Run only once.
func (g *Game) Run(ctx context.Context) (status int, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	g.done, g.tempo = ctx.Done(), 1
	g.clock = &fixedClock{}
	if !g.fixedSteps() {
		g.clock = newRealClock(g.done, func() { g.state.LimitTime(frameTimeLimit) })
	}
	if g.options.Script != nil {
		g.script = newScriptDriver(g)
	}
	if g.options.Workbench && !g.mod.options.Packed && (g.venue == nil || g.session != nil && g.session.Workbench() != nil) {
		g.panel = newPanel(g)
	}
	if g.watch(); g.venue == nil {
		defer g.reloader.close()
	}
	for {
		result, err := g.runOnce(ctx)
		if result != restartStatus {
			status, _ := result.(lua.LNumber) // any other result is success
			return int(status), err
		}
	}
}

func (g *Game) fixedSteps() bool { return g.options.Frames > 0 || g.options.Script != nil }

func (g *Game) headless() bool { return g.options.Display == gfx.Null{} }

// runOnce plays the game in a new Lua state, and returns the value that it quit with.
func (g *Game) runOnce(ctx context.Context) (lua.LValue, error) {
	g.view, g.canvas = g.newLiveView(), nil
	defer g.panel.leaveView()
	g.profiler.attach()
	defer g.view.close()
	defer g.silence()
	state := g.state
	defer context.AfterFunc(ctx, func() {
		time.AfterFunc(stopPatience, func() { state.Interrupt(errInterrupted) })
	})()

	result, err := g.play()
	for {
		switch {
		case errors.Is(g.stop, errStopped):
			result, err = lua.LNumber(0), g.host.AnnounceQuit()
		case errors.Is(g.stop, errRestart):
			result, err = restartStatus, g.host.AnnounceQuit()
			g.stop, g.paused = nil, false
		case g.stop != nil:
			err = g.stop
		}
		if status, ok := errors.AsType[dialect.Exit](err); ok {
			return lua.LNumber(status), nil
		}
		switch {
		case err == nil:
			return result, nil
		case g.stop != nil || ctx.Err() != nil:
			return failedStatus, err
		}
		if result, err = g.fail(err); !errors.Is(err, errMended) {
			return result, err
		}
		result, err = g.resume()
	}
}

func (g *Game) silence() {
	for _, voice := range g.mixer.Playing() {
		voice.Stop()
	}
}

func (g *Game) warn(message string) {
	if stderr := g.mod.options.Stderr; stderr != nil && !g.mod.options.Packed {
		fmt.Fprintln(stderr, "warning:", report.Printable(message))
	}
}

func (g *Game) play() (lua.LValue, error) {
	g.state.LimitTime(loadTimeLimit)
	if err := g.host.Boot(); err != nil {
		return nil, err
	}
	return g.runLoop()
}

// runLoop calls love.run, and then the function that it returns, if it does.
func (g *Game) runLoop() (lua.LValue, error) {
	frame, err := g.host.Run()
	if err != nil || frame.Type() != lua.LTFunction {
		return failedStatus, err // LÖVE's status when love.run has run its own loop
	}
	g.setFrame(frame)
	return g.runFrames(g.frame)
}

// resume goes on after an error. A game's own loop has been unwound, so it is entered again, less love.load.
func (g *Game) resume() (lua.LValue, error) {
	g.state.LimitTime(frameTimeLimit)
	if g.frame() != lua.LNil {
		return g.runFrames(g.frame)
	}
	g.unhide = g.host.HideLoad()
	return g.runLoop()
}

// runFrames calls a function until it returns an exit status. A reload may change which function that is.
func (g *Game) runFrames(frame func() lua.LValue) (lua.LValue, error) {
	if err := g.start(); err != nil {
		return nil, err
	}
	for {
		before := g.frames
		if result, err := g.state.Call1(frame()); err != nil || lua.LVAsBool(result) {
			return result, err
		}
		if g.frames == before { // it did not present
			if err := g.endFrame(); err != nil {
				return nil, err
			}
		}
	}
}
