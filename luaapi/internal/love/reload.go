package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

// The reload*.go files are the host's half of hot reload. Package reload has the other, and says what a rehearsal is.

// reloading is what a Host with Options.Follow keeps. Any other has none.
type reloading struct {
	*launch
	following bool                       // until the boot that is followed ends
	bindings  map[binding]*lua.LFunction // as they were before the game could patch them
	conf      fixedConf

	origins    origins
	texts      gfx.Census[gfx.Block]
	refreshing bool
	threadStarts

	frame      frameStart
	suspension *suspension // nil unless the game has stopped at an error

	live       *Host   // of a rehearsal
	rehearsals []*Host // of the live Host, until they close
}

// binding names a function of a module, such as "love.graphics", or of a type.
type binding struct{ owner, name string }

// launch is what the first boot met, which every rehearsal must meet too.
type launch struct {
	seed      uint64                  // of love.math
	sizes     map[gfx.Mode]gfx.Extent // that the window was given
	joysticks *untouched              // nil if it did not look
	saves     launchSaves
	pictures  pictureCache
}

// prototypes has a value of each type of object.
var prototypes = []object{
	(*curve)(nil), blob{kind: "ByteData"}, canvas{}, (*channel)(nil), blob{kind: "CompressedData"}, (*cursor)(nil), blob{kind: "DataView"},
	(*soundDecoder)(nil), &gameFile{dropped: Unplugged().Files}, &gameFile{}, blob{kind: "FileData"}, font{}, glyphData{}, picture{},
	imageData{}, (*joystick)(nil), (*mesh)(nil), (*particleSystem)(nil), (*quad)(nil), (*generator)(nil), rasterizer{}, shader{},
	(*soundData)(nil), (*source)(nil), (*spriteBatch)(nil), textObject{}, (*thread)(nil), (*transform)(nil),
}

// following reports whether a boot is being followed now.
func (h *Host) following() bool { return h.reloading != nil && h.reloading.following }

// startFollowing comes before any of the game's code, and before the first module opens.
func (h *Host) startFollowing() {
	r, follow := h.reloading, h.options.Follow
	r.following, r.bindings = true, map[binding]*lua.LFunction{}
	r.starts = map[*thread][]lua.LValue{}
	r.pictures.boot++
	h.gfx.Trace(true)
	h.noteFrame()
	follow.AtEnd(h.stopFollowing)
	follow.Name("love", h.love)
	for _, prototype := range prototypes {
		h.follow(prototype.types()[0], h.wrap(prototype).Metatable.(*lua.LTable))
	}
}

func (h *Host) stopFollowing() {
	h.reloading.following = false
	h.gfx.Trace(false)
	h.endThreads()
	h.noteFrame()
}

// follow readies a module, or the metatable of a type, for reloads.
func (h *Host) follow(owner string, members *lua.LTable) {
	if !h.following() {
		return
	}
	members.ForEach(func(name, member lua.LValue) {
		if f, ok := member.(*lua.LFunction); ok {
			key := binding{owner, name.String()}
			f.GFunction = h.holdingThreads(key, h.tracking(key, f.GFunction))
			h.reloading.bindings[key] = h.state.L.NewFunction(f.GFunction)
		}
	})
	h.replayReadings(owner, members)
	h.options.Follow.Name("("+owner+")", members)
}

// call runs a binding, whatever the game has put in its place.
func (h *Host) call(owner, name string, args ...lua.LValue) ([]lua.LValue, error) {
	return h.state.Call(h.reloading.bindings[binding{owner, name}], args...)
}
