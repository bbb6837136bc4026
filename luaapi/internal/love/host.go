// Package love binds the love.* API of LÖVE 11.4 to the engine, one file a module or object type.
//
// A Host keeps nothing outside itself and its Options, so a second one with null devices can boot
// the same game unseen.
package love

import (
	"io/fs"
	"runtime"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/particles"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload"
)

// Options is everything that a game can reach. The files, devices, Clock and Loop are required.
type Options struct {
	Name    string // of the game's folder or archive
	Dir     string // the game's folder on disk, if it has one
	Args    []string
	Files   fs.FS
	SaveDir string // "" for the folder that the game's identity names
	Display gfx.Display
	Input   input.Device
	Mixer   *sound.Mixer
	Clock   Clock
	Loop    Loop
	// Fused says that the game is part of this executable.
	Fused bool
	// Sounds, if set, spares Hosts that share it from decoding the same file twice.
	Sounds *sound.Cache
	// Desktop is nil unless a player is at the Input.
	Desktop input.Desktop
	// Ask, if set, shows a message box and returns the number of the button that was pressed.
	Ask func(MessageBox) int
	// Seed, if set, starts both random generators.
	Seed string
	// FixedCalendar makes os.time and its kin go by Clock, from a day that Seed picks.
	FixedCalendar bool
	// Warn, if set, hears what the modder should know and the game need not.
	Warn func(message string)
	// NewState makes the state of a thread, with the game's own sandbox, limits, output and modules.
	NewState func() *dialect.State
	// Follow, if set, follows the game as it loads, and lets it be reloaded.
	Follow *reload.Boot
}

// Loop is how the program keeps control when a game runs its own main loop. An error from either
// method ends the game, and Lua cannot catch it.
type Loop interface {
	// Pumping is called before love.event.pump reads the input.
	Pumping() error
	// EndFrame is called by love.graphics.present, and shows the frame.
	EndFrame() error
}

// Host is the love table of one Lua state, and what stands behind it.
type Host struct {
	options Options
	state   *dialect.State
	love    *lua.LTable
	classes map[string]*lua.LTable // metatables by type name

	gfx         *gfx.Graphics
	defaultFont *gfx.Font
	screenshots []lua.LValue // what captureScreenshot was given this frame
	points      []gfx.Point  // scratch space, so that drawing does not allocate
	tints       []gfx.Tint
	dice        *particles.Dice // nil until the first ParticleSystem
	random      *generator      // love.math's own

	window   window
	timer    timer
	events   []event
	polled   []input.Event
	input    input.State
	keyboard keyboard
	mouse    mouse

	shading     shading
	typesetting typesetting
	devices     devices
	threading   threading
	reloading   *reloading // nil without Options.Follow
	closers     []func()
	hushed      bool // about deprecated names

	disk
}

// New gives state a love table with only what conf.lua may use. Boot does the rest.
func New(state *dialect.State, options Options) *Host {
	if options.Follow != nil {
		return newHost(state, options, &reloading{launch: newLaunch()})
	}
	return newHost(state, options, nil)
}

func newHost(state *dialect.State, options Options, r *reloading) *Host {
	h := &Host{
		options: options, state: state, reloading: r,
		love: state.L.NewTable(), classes: map[string]*lua.LTable{},
		gfx: gfx.New(options.Display),
	}
	h.gfx.OnTexels = h.countTexture
	state.L.SetGlobal("love", h.love)
	state.Loaded().RawSetString("love", h.love)
	h.register(h.love, functions{
		"getVersion": getVersion, "isVersionCompatible": isVersionCompatible, "errhand": errhand,
		"hasDeprecationOutput": func(L *lua.LState) int { return pushBool(L, !h.hushed) },
		"setDeprecationOutput": func(L *lua.LState) int { h.hushed = !L.ToBool(1); return 0 },
	})
	h.love.RawSetString("_version", lua.LString(Version))
	h.love.RawSetString("_version_major", lua.LNumber(versionMajor))
	h.love.RawSetString("_version_minor", lua.LNumber(versionMinor))
	h.love.RawSetString("_version_revision", lua.LNumber(0))
	h.love.RawSetString("_os", lua.LString(osName(runtime.GOOS)))
	if r != nil {
		h.startFollowing()
	}
	h.addModule("filesystem", h.filesystemModule())
	h.useIdentity(defaultIdentity(options.Name))
	state.SetFiles(&h.disk)
	h.searchSavedFirst()
	return h
}

func (h *Host) addModule(name string, members functions) {
	module := h.register(h.state.L.NewTable(), h.notingDeprecation(name, members))
	h.love.RawSetString(name, module)
	h.state.Loaded().RawSetString("love."+name, module)
	h.follow("love."+name, module)
}

// Graphics is what the game draws with, or nil while it has no window.
func (h *Host) Graphics() *gfx.Graphics {
	if !h.window.open {
		return nil
	}
	return h.gfx
}

// SettleInput ends the taps that linger for a frame.
func (h *Host) SettleInput() { h.input.Settle() }

// AnnounceQuit calls love.quit, for an end that the game cannot refuse.
func (h *Host) AnnounceQuit() error { return h.announce("quit") }

// AnnounceReload calls love.reloaded. The sheets of hotdeck.animation are told first, as that callback is the game's.
func (h *Host) AnnounceReload(files []string) error {
	if sheets, ok := h.state.Loaded().RawGetString("hotdeck.animation.sheets").(*lua.LTable); ok {
		if _, err := h.state.Call1(sheets.RawGetString("reloaded"), list(h.state.L, files)); err != nil {
			return err
		}
	}
	return h.announce("reloaded", list(h.state.L, files))
}

// announce calls one of the game's callbacks, if it has that.
func (h *Host) announce(name string, args ...lua.LValue) error {
	callback := h.love.RawGetString(name)
	if callback == lua.LNil {
		return nil
	}
	_, err := h.state.Call1(callback, args...)
	return err
}

func (h *Host) warn(message string) {
	if h.options.Warn != nil {
		h.options.Warn(message)
	}
}

func (h *Host) onClose(closer func()) { h.closers = append(h.closers, closer) }

// Close ends what the game left running. Call it before closing the Lua state.
func (h *Host) Close() {
	for _, closer := range slices.Backward(h.closers) {
		closer()
	}
	h.closers = nil
}

// check ends the game if the loop says so.
func check(L *lua.LState, fromLoop error) {
	if fromLoop != nil {
		dialect.Abort(L, fromLoop)
	}
}
