package reload

import lua "github.com/yuin/gopher-lua"

// Host is what stands behind a state's userdata, and keeps settings outside its heap.
// An owner is a userdata, or lua.LNil for the host as a whole.
type Host interface {
	// Describe says what an owner is now. It must not run the game's code.
	Describe(owner lua.LValue) Description
	// Set gives an owner a setting that another host described, with this host's objects among its values.
	Set(owner lua.LValue, setting Setting) error
	// Renew gives a live object the content of its twin from a rehearsal. It keeps its settings.
	Renew(live, edited *lua.LUserData)
	// Adopt takes over an object that a rehearsal made, and starts it if it was started there.
	Adopt(made *lua.LUserData)
	// Retire stops a live object that the game no longer makes, if its settings say that loading started it.
	Retire(live *lua.LUserData, settings []Setting)
}

// Description is as much of an object as an edit can change.
type Description struct {
	// Origin is its type and the file that it came from. Objects that differ in it are never taken for one.
	Origin string
	// Content differs whenever what no setting covers does: pixels, glyphs, samples or vertices.
	Content uint64
	// Settings are in the order in which to set them.
	Settings []Setting
}

// Setting is what a getter returned, which its setter takes. A table among the values belongs to the setting, and holds only data.
type Setting struct {
	Name   string
	Values []lua.LValue
}
