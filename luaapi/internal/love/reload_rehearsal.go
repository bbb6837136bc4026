package love

import (
	"cmp"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/dialect"
)

// Rehearse is New for a state that is to load the game again, unseen. It meets what h met at launch, and has no effect outside itself.
// The options are h's, with a Follow, Files, Loop and Clock of its own. Close it after the merge.
// If they have a NewState, whose states must print nothing, threads run in a rehearsal that waits for them.
func (h *Host) Rehearse(state *dialect.State, options Options) *Host {
	r := h.reloading
	options.Display = newBackstage(h.options.Display, r.launch)
	options.Input, options.Desktop = cmp.Or(r.joysticks, &untouched{joysticks: h.devices.joysticks.polled}), nil
	options.Mixer, options.Ask = sound.NewMixer(sound.Null{}), nil
	rehearsal := newHost(state, options, &reloading{launch: r.launch, live: h})
	rehearsal.typesetting.files = maps.Clone(h.typesetting.files)
	r.rehearsals = append(r.rehearsals, rehearsal)
	rehearsal.onClose(func() {
		r.rehearsals = slices.DeleteFunc(r.rehearsals, func(open *Host) bool { return open == rehearsal })
		r.due = nil
		rehearsal.gfx.ReleaseAllBut(h.gfx)
	})
	return rehearsal
}

func newLaunch() *launch {
	return &launch{seed: randomSeed(), sizes: map[gfx.Mode]gfx.Extent{}, pictures: pictureCache{entries: map[uint64]*cachedPicture{}}}
}

func (h *Host) launching() bool { return h.following() && h.reloading.live == nil }

func (h *Host) noteWindowSize() {
	if h.launching() {
		h.reloading.sizes[h.window.mode.Mode] = h.window.extent
	}
}

func (h *Host) noteJoysticks() {
	if h.launching() {
		h.reloading.joysticks = &untouched{joysticks: slices.Clone(h.devices.joysticks.polled)}
	}
}

// backstage is a Display with the real device and monitors, and a window that nobody sees.
type backstage struct {
	gfx.Device
	gfx.Windowing
	real  gfx.Display
	sizes map[gfx.Mode]gfx.Extent
}

func newBackstage(display gfx.Display, l *launch) *backstage {
	return &backstage{Device: display, Windowing: gfx.WindowingOf(gfx.Null{}), real: display, sizes: l.sizes}
}

func (b *backstage) SetMode(mode gfx.Mode) gfx.Extent {
	if size, known := b.sizes[mode]; known {
		return size
	}
	if mode.Fullscreen || mode.Width == 0 || mode.Height == 0 {
		return gfx.PlainExtent(b.DesktopSize())
	}
	return gfx.PlainExtent(mode.Width, mode.Height)
}

func (b *backstage) DesktopSize() (width, height int) { return b.real.DesktopSize() }
func (b *backstage) Monitors() []gfx.Monitor          { return gfx.WindowingOf(b.real).Monitors() }
func (*backstage) SetTitle(string)                    {}
func (*backstage) Present(gfx.Surface)                {}

// untouched is an input device with some joysticks, which nobody moves.
type untouched struct {
	input.Null
	joysticks []input.Joystick
}

func (u untouched) PollJoysticks(states []input.Joystick) []input.Joystick {
	return append(states, u.joysticks...)
}

// fixedConf is what conf.lua decides once and for all.
type fixedConf struct {
	identity lua.LValue
	modules  map[string]bool
}

// fixConf notes what conf.lua asks for, and gives a rehearsal the running game's choices instead.
func (h *Host) fixConf(conf, switches *lua.LTable) {
	r := h.reloading
	if r == nil {
		return
	}
	r.conf = fixedConf{lua.LFalse, map[string]bool{}}
	if identity := conf.RawGetString("identity"); lua.LVCanConvToString(identity) {
		r.conf.identity = identity
	}
	for _, name := range moduleNames() {
		r.conf.modules[name] = lua.LVAsBool(switches.RawGetString(name))
	}
	if r.live == nil || r.live.reloading.conf.modules == nil {
		return
	}
	running := r.live.reloading.conf
	if running.identity != r.conf.identity {
		conf.RawSetString("identity", running.identity)
	}
	for name, open := range running.modules {
		if open != r.conf.modules[name] {
			switches.RawSetString(name, lua.LBool(open))
		}
	}
}

// NeedsRestart lists the keys that a rehearsal's conf.lua sets otherwise than the running game's, and that cannot be applied.
func (h *Host) NeedsRestart(rehearsal *Host) (keys []string) {
	running, edited := h.reloading.conf, rehearsal.reloading.conf
	if running.modules == nil || edited.modules == nil { // one of them failed before it was read
		return nil
	}
	if running.identity != edited.identity {
		keys = append(keys, "t.identity")
	}
	for _, name := range moduleNames() {
		if running.modules[name] != edited.modules[name] {
			keys = append(keys, "t.modules."+name)
		}
	}
	return keys
}
