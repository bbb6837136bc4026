package love

import lua "github.com/yuin/gopher-lua"

// Clock is the time that a game sees, in seconds.
type Clock interface {
	Now() float64
	// Step returns the length of the frame that has just passed.
	Step() float64
	Sleep(seconds float64)
}

const longestSleep = 1e9 // seconds; keeps the sums of time finite

type timer struct {
	delta, averageDelta, fps float64
	skipping                 bool // see Host.SkipTime

	// The averages are taken anew each second, over these.
	frames, seconds float64
}

func (h *Host) timerModule() functions {
	clock, t := h.options.Clock, &h.timer
	return functions{
		"getTime":         func(L *lua.LState) int { return pushNumbers(L, clock.Now()) },
		"getDelta":        func(L *lua.LState) int { return pushNumbers(L, t.delta) },
		"getAverageDelta": func(L *lua.LState) int { return pushNumbers(L, t.averageDelta) },
		"getFPS":          func(L *lua.LState) int { return pushNumbers(L, whole(t.fps+0.5)) },
		"step":            func(L *lua.LState) int { return pushNumbers(L, t.step(clock.Step())) },
		"sleep": func(L *lua.LState) int {
			if seconds := min(checkNumber(L, 1), longestSleep); seconds > 0 {
				clock.Sleep(seconds)
				if !h.threading.inThread { // a thread sleeps beside the game's time, and adds none to it
					h.options.Mixer.Sleep(seconds)
				}
			}
			return 0
		},
	}
}

func (t *timer) step(delta float64) float64 {
	if t.skipping {
		delta, t.skipping = min(delta, 1.0/refreshRate), false
	}
	t.delta, t.frames, t.seconds = delta, t.frames+1, t.seconds+delta
	if t.seconds > 1 {
		t.fps, t.averageDelta = t.frames/t.seconds, t.seconds/t.frames
		t.frames, t.seconds = 0, 0
	}
	return delta
}

// SkipTime keeps the time that has just passed out of the next dt, which is then no longer than a usual frame.
func (h *Host) SkipTime() { h.timer.skipping = true }
