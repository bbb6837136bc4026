package love

import (
	"maps"
	"slices"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

// makers are the functions whose results have an origin, each with the one that makes the same and does nothing else.
var makers = map[binding]string{
	{"love.audio", "newSource"}: "newSource", {"love.audio", "newQueueableSource"}: "newQueueableSource",
	{"love.filesystem", "newFileData"}: "newFileData", {"love.filesystem", "read"}: "read",
	{"love.font", "newRasterizer"}: "newRasterizer", {"love.font", "newTrueTypeRasterizer"}: "newTrueTypeRasterizer",
	{"love.font", "newBMFontRasterizer"}: "newBMFontRasterizer", {"love.font", "newImageRasterizer"}: "newImageRasterizer",
	{"love.graphics", "newFont"}: "newFont", {"love.graphics", "setNewFont"}: "newFont", {"love.graphics", "newImageFont"}: "newImageFont",
	{"love.graphics", "newImage"}: "newImage", {"love.graphics", "newShader"}: "newShader",
	{"love.image", "newImageData"}: "newImageData", {"love.mouse", "newCursor"}: "newCursor",
	{"love.sound", "newSoundData"}: "newSoundData", {"love.sound", "newDecoder"}: "newDecoder",
}

var clonedWithOrigin = []string{"Decoder", "FileData", "ImageData", "SoundData", "Source"}

// origin is how an object was made. It never changes, so clones share it.
type origin struct {
	maker binding
	args  []ingredient
	files []string // that went into it, directly or not
	sum   uint64   // of the arguments, and of those files' content
	fresh uint64   // the object's content at first
	// altered is set if the game had changed an ingredient, so that the files alone would not give the same again.
	altered bool
}

// ingredient is an argument: a plain Lua value, a table as its entries, an object as its origin, or else as itself.
type ingredient any

type ingredientTable []struct{ key, value ingredient }

// origins knows where a state's objects came from, and keeps none of them alive.
type origins struct {
	byObject map[weak.Pointer[lua.LUserData]]*origin
	pruneAt  int
	making   *origin // while a maker runs
}

func (all *origins) of(data *lua.LUserData) *origin { return all.byObject[weak.Make(data)] }

func (all *origins) set(data *lua.LUserData, o *origin) {
	if o == nil {
		delete(all.byObject, weak.Make(data))
		return
	}
	if len(all.byObject) >= all.pruneAt {
		kept := map[weak.Pointer[lua.LUserData]]*origin{}
		maps.Copy(kept, all.byObject)
		maps.DeleteFunc(kept, func(key weak.Pointer[lua.LUserData], _ *origin) bool { return key.Value() == nil })
		all.byObject, all.pruneAt = kept, 2*len(kept)
	}
	all.byObject[weak.Make(data)] = o
}

// tracking returns a binding that also notes what a reload must know of its result.
func (h *Host) tracking(key binding, function lua.LGFunction) lua.LGFunction {
	switch {
	case h.reloading == nil:
		return function
	case makers[key] != "":
		return func(L *lua.LState) int { return h.makeTracked(L, binding{key.owner, makers[key]}, function) }
	case key.name == "clone" && slices.Contains(clonedWithOrigin, key.owner):
		return func(L *lua.LState) int {
			results := function(L)
			h.reloading.origins.set(L.CheckUserData(-results), h.reloading.origins.of(L.CheckUserData(1)))
			return results
		}
	case key.name == "newText":
		return func(L *lua.LState) int {
			results := function(L)
			h.reloading.texts.Add(checkObject[textObject](L, -results, "Text").Block)
			return results
		}
	}
	return function
}

func (h *Host) makeTracked(L *lua.LState, maker binding, function lua.LGFunction) int {
	all, o := &h.reloading.origins, &origin{maker: maker}
	if all.making != nil { // one maker uses another
		return function(L)
	}
	for n := 1; n <= L.GetTop(); n++ {
		kept, sum := h.takeIngredient(o, L.Get(n), true)
		o.args, o.sum = append(o.args, kept), joinSums(o.sum, sum)
	}
	all.making = o
	defer func() { all.making = nil }()
	results := function(L)
	if made, ok := L.Get(-results).(*lua.LUserData); ok && (len(o.files) > 0 || h.following()) {
		if len(o.files) == 0 || o.altered {
			o.args = nil // it will never be made again
		}
		o.fresh = h.contentSum(made.Value, o)
		all.set(made, o)
	}
	return results
}

// takeIngredient copies an argument for o, and sums it up. No maker looks inside a table that is in a table.
func (h *Host) takeIngredient(o *origin, value lua.LValue, outermost bool) (_ ingredient, sum uint64) {
	switch value := value.(type) {
	case lua.LBool, lua.LNumber, lua.LString:
		return value, sumOf(value)
	case *lua.LUserData:
		return h.takeObject(o, value)
	case *lua.LTable:
		if !outermost {
			break
		}
		var entries ingredientTable
		for key, item := value.Next(lua.LNil); key != lua.LNil; key, item = value.Next(key) {
			keptKey, keySum := h.takeIngredient(o, key, false)
			keptItem, itemSum := h.takeIngredient(o, item, false)
			entries, sum = append(entries, struct{ key, value ingredient }{keptKey, keptItem}), sum+joinSums(keySum, itemSum)
		}
		return entries, sum
	}
	return lua.LNil, 0
}

func (h *Host) takeObject(o *origin, data *lua.LUserData) (_ ingredient, sum uint64) {
	if f, ok := data.Value.(*gameFile); ok {
		return &gameFile{name: f.name, dropped: f.dropped}, sumOf(f.name)
	}
	from := h.reloading.origins.of(data)
	if from != nil || h.following() {
		sum = h.contentSum(data.Value, from)
	}
	if from == nil || len(from.files) == 0 {
		return data.Value, sum
	}
	o.files, o.altered = append(o.files, from.files...), o.altered || from.altered || sum != from.fresh
	return from, sum
}

// noteRead tells the object that is being made, if any, of a file that goes into it.
func (h *Host) noteRead(name string, content []byte) {
	if r := h.reloading; r != nil && r.origins.making != nil {
		o := r.origins.making
		if o.sum = joinSums(o.sum, sumOfAll(content)); !slices.Contains(o.files, name) {
			o.files = append(o.files, name)
		}
	}
}
