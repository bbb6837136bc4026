package love

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// channel is a queue of values between threads. Its latch guards the rest.
type channel struct {
	*latch
	queue          []parcel
	sent, received int
	changed        chan struct{} // closed at the next push or pop; nil while nobody waits
}

func newChannel() *channel { return &channel{latch: newLatch()} }

func checkChannel(L *lua.LState) *channel { return checkObject[*channel](L, 1, "Channel") }

func (h *Host) pushChannel(L *lua.LState, c *channel) int {
	return push(L, h.handleOf(sharedObject{c, c.latch}))
}

func (*channel) types() []string { return []string{"Channel"} }

func (*channel) methods(h *Host) functions {
	held := func(method func(*lua.LState, *channel) int) lua.LGFunction {
		return func(L *lua.LState) int {
			c := checkChannel(L)
			defer c.release(c.hold(h.state))
			return method(L, c)
		}
	}
	return functions{
		"push":   func(L *lua.LState) int { return pushNumbers(L, h.send(checkChannel(L), h.checkParcel(L, 2))) },
		"pop":    func(L *lua.LState) int { return h.take(L, checkChannel(L), 0) },
		"demand": func(L *lua.LState) int { return h.take(L, checkChannel(L), timeout(L, 2)) },
		"supply": h.channelSupply,
		"peek": held(func(L *lua.LState, c *channel) int {
			if len(c.queue) == 0 {
				return push(L, lua.LNil)
			}
			return push(L, h.unpackParcel(c.queue[0]))
		}),
		"getCount": held(func(L *lua.LState, c *channel) int { return pushNumbers(L, len(c.queue)) }),
		"hasRead":  held(func(L *lua.LState, c *channel) int { return pushBool(L, float64(c.received) >= checkNumber(L, 2)) }),
		"clear": held(func(_ *lua.LState, c *channel) int {
			c.queue, c.received = nil, c.sent
			c.announce()
			return 0
		}),
		"performAtomic": held(func(L *lua.LState, _ *channel) int {
			work, args := L.CheckFunction(2), []lua.LValue{L.Get(1)}
			for n := 3; n <= L.GetTop(); n++ {
				args = append(args, L.Get(n))
			}
			results, err := h.state.Call(work, args...)
			must(L, err)
			return push(L, results...)
		}),
	}
}

func (c *channel) announce() {
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}

// send returns the value's id.
func (h *Host) send(c *channel, value parcel) int {
	defer c.release(c.hold(h.state))
	c.queue = append(c.queue, value)
	c.sent++
	c.announce()
	return c.sent
}

func (h *Host) take(L *lua.LState, c *channel, seconds float64) int {
	var taken parcel = lua.LNil
	h.awaitChannel(c, seconds, "Channel:demand to be given a value", func() bool {
		if len(c.queue) == 0 {
			return false
		}
		taken, c.queue[0], c.queue = c.queue[0], nil, c.queue[1:]
		c.received++
		c.announce()
		return true
	})
	return push(L, h.unpackParcel(taken))
}

// channelSupply leaves the value in the channel even if time runs out.
func (h *Host) channelSupply(L *lua.LState) int {
	c, value, seconds := checkChannel(L), h.checkParcel(L, 2), timeout(L, 3)
	id := h.send(c, value)
	if h.threadsHeldBack() {
		return push(L, lua.LNil)
	}
	return pushBool(L, h.awaitChannel(c, seconds, "the value of Channel:supply to be taken", func() bool { return c.received >= id }))
}

// awaitChannel calls try, with the channel held, now and after each change, until it succeeds or time runs out.
func (h *Host) awaitChannel(c *channel, seconds float64, what string, try func() bool) bool {
	waits := seconds > 0 && !h.threadsHeldBack()
	attempt := func() (done bool, changed <-chan struct{}) {
		defer c.release(c.hold(h.state))
		if done = try(); !done && waits && c.changed == nil {
			c.changed = make(chan struct{})
		}
		return done, c.changed
	}
	done, changed := attempt()
	if !done && waits {
		expired := after(seconds)
		for !done && h.state.Await(changed, expired, what) {
			done, changed = attempt()
		}
	}
	return done
}

// forever is about thirty years, in seconds, which a time.Duration can still hold.
const forever = 1e9

// timeout ignores what is not a number, as LÖVE does, which lets demand serve as a for loop's iterator.
func timeout(L *lua.LState, n int) float64 {
	if seconds, ok := L.Get(n).(lua.LNumber); ok {
		return float64(seconds)
	}
	return forever
}

func after(seconds float64) <-chan time.Time {
	return time.After(time.Duration(min(seconds, forever) * float64(time.Second)))
}
