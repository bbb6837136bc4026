package love

import (
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

const mainOnly = " works only in the main thread; send what it needs through a Channel"

// newWorker makes the Host of a thread. It has the game's files and speaker, and none of its other devices.
func (h *Host) newWorker() (*Host, error) {
	state, err := h.threading.crew.join(h.options.NewState)
	if err != nil {
		return nil, err
	}
	options := h.options
	options.Display, options.Input, options.Loop = gfx.Null{}, input.Null{}, still{}
	options.Clock = &threadClock{state: state, began: time.Now(), offset: h.options.Clock.Now()}
	options.Follow = nil
	worker := New(state, options)
	worker.disk, worker.threading.crew, worker.threading.inThread = h.disk, h.threading.crew, true
	worker.addModule("thread", worker.threadModule())
	worker.addModule("data", worker.dataModule())
	worker.offerModules()
	state.SetRequirePath(h.state.RequirePath())
	return worker, nil
}

// offerModules lets a thread require any module, as loaders require all that the game has. In those that are
// not safe beside the game, each function says so.
func (h *Host) offerModules() {
	safe := map[string]func() functions{
		"audio": h.threadAudioModule, "data": h.dataModule, "event": h.threadEventModule, "image": h.imageModule, "math": h.mathModule,
		"sound": h.soundModule, "system": h.systemModule, "thread": h.threadModule, "timer": h.timerModule,
	}
	for _, module := range modules {
		h.state.L.PreloadModule("love."+module.name, func(L *lua.LState) int {
			members := absentFunctions(module.name)
			if bind := safe[module.name]; bind != nil {
				members = merged(bind(), members)
			} else if module.bind != nil {
				members = merged(mainOnlyFunctions(module.name, module.bind(h)), members)
			}
			if h.addModule(module.name, members); len(h.threading.guards.types) > 0 {
				h.guardBindings()
			}
			return push(L, h.love.RawGetString(module.name))
		})
	}
	h.state.L.PreloadModule("host", refusingModule(`the module "host"`)) // its Go values expect one goroutine
}

func mainOnlyFunctions(module string, members functions) functions {
	refusals := functions{}
	for name := range members {
		refusals[name] = refusing("love." + module + "." + name + mainOnly)
	}
	return refusals
}

// refusingModule is a loader whose error is placed where the module was required.
func refusingModule(name string) lua.LGFunction {
	return func(L *lua.LState) int {
		file, line := dialect.Where(L)
		L.Error(lua.LString(report.Problem{File: file, Line: line, Message: name + mainOnly}.Error()), 0)
		return 0
	}
}

func (h *Host) threadEventModule() functions {
	post := func(L *lua.LState, name string, first int) int {
		last := first - 1
		for !absent(L, last+1) {
			last++
		}
		h.threading.crew.post(letter{name, h.checkParcels(L, first, last)})
		return pushBool(L, true)
	}
	return merged(mainOnlyFunctions("event", h.eventModule()), functions{
		"push": func(L *lua.LState) int { return post(L, checkString(L, 1), 2) },
		"quit": func(L *lua.LState) int { return post(L, "quit", 1) },
	})
}

// threadClock is wall time, going on from what the game's clock said as the thread started.
type threadClock struct {
	state           *dialect.State
	began           time.Time
	offset, stepped float64
}

func (c *threadClock) Now() float64 { return c.offset + time.Since(c.began).Seconds() }

func (c *threadClock) Step() float64 {
	before := c.stepped
	c.stepped = time.Since(c.began).Seconds()
	return c.stepped - before
}

func (c *threadClock) Sleep(seconds float64) {
	c.state.Await(nil, after(seconds), "love.timer.sleep to end")
}
