package love

import (
	"math"
	"math/rand/v2"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// readings lists, by module or type, the functions whose results differ from run to run.
var readings = map[string]string{
	"_G":              "collectgarbage",
	"math":            "random",
	"os":              "time clock date",
	"love.audio":      "getActiveSourceCount getSourceCount",
	"love.graphics":   "getStats",
	"love.keyboard":   "isDown isScancodeDown getKeyFromScancode getScancodeFromKey",
	"love.math":       "random randomNormal getRandomSeed getRandomState",
	"love.mouse":      "getPosition getX getY isDown",
	"love.system":     "getClipboardText getPowerInfo",
	"love.timer":      "getTime getDelta getAverageDelta getFPS step",
	"RandomGenerator": "random randomNormal getState",
	"Source":          "tell",
	"love.window": `getMode getPosition getDesktopDimensions getDisplayCount getDisplayName getFullscreenModes
		hasFocus hasMouseFocus isVisible isMinimized isMaximized isDisplaySleepEnabled showMessageBox`,
}

func (h *Host) replayReadings(owner string, members *lua.LTable) {
	for name := range strings.FieldsSeq(readings[owner]) {
		f, ok := members.RawGetString(name).(*lua.LFunction)
		if !ok || !f.IsG {
			continue
		}
		if h.classes[owner] != nil { // sharing an object with a thread wraps its methods, which the end of loading must not undo
			inner := h.state.L.NewFunction(f.GFunction)
			f.GFunction = func(L *lua.LState) int { return inner.GFunction(L) }
			h.options.Follow.Replay(owner+":"+name, inner, h.seedOf(owner))
		} else {
			h.options.Follow.Replay(owner+"."+name, f, h.seedOf(owner))
		}
	}
}

// replayLibrary does the same for Lua's own functions.
func (h *Host) replayLibrary() {
	for _, name := range []string{"_G", "math", "os"} {
		if library, ok := h.state.L.GetGlobal(name).(*lua.LTable); ok && h.following() {
			h.replayReadings(name, library)
		}
	}
}

// seedOf finds what the game itself has decided about a reading. After an edit to that, it is read anew.
func (h *Host) seedOf(owner string) func(*lua.LState) uint64 {
	switch owner {
	case "math":
		return func(*lua.LState) uint64 { return math.Float64bits(h.state.RandomSeed()) }
	case "love.math":
		return func(*lua.LState) uint64 { return h.random.seed }
	case "RandomGenerator":
		return func(L *lua.LState) uint64 { return checkObject[*generator](L, 1, owner).seed }
	case "love.window":
		return func(*lua.LState) uint64 { return sumOf(h.window.mode) }
	}
	return nil
}

// firstSeed starts love.math's generator.
func (h *Host) firstSeed() uint64 {
	if h.reloading != nil {
		return h.reloading.seed
	}
	return randomSeed()
}

// randomSeed is small enough to pass through one Lua number.
func randomSeed() uint64 { return rand.Uint64() >> 11 }
