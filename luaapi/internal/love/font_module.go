package love

import (
	"fmt"
	"image"
	"maps"
	"path"
	"strings"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

var hintingModes = enum[gfx.Hinting]{"font hinting mode", []string{"normal", "light", "mono", "none"}}

type typesetting struct {
	files  map[string]weak.Pointer[gfx.FontFile] // by name, so that every size of a font shares one copy
	joined []byte                                // scratch space for coloured text
}

func (h *Host) fontModule() functions {
	making := func(load func(*lua.LState) *gfx.Rasterizer) lua.LGFunction {
		return func(L *lua.LState) int { return push(L, h.wrap(rasterizer{load(L)})) }
	}
	return functions{
		"newRasterizer": making(h.loadRasterizer), "newTrueTypeRasterizer": making(h.loadTrueType),
		"newBMFontRasterizer": making(h.loadBMFont), "newImageRasterizer": making(h.loadImageFont),
		"newGlyphData": h.rasterizerGetGlyphData,
	}
}

// loadRasterizer reads the arguments of loadTrueType or of loadBMFont. For a file alone, its content decides.
func (h *Host) loadRasterizer(L *lua.LState) *gfx.Rasterizer {
	switch {
	case L.GetTop() == 0 || L.Get(1).Type() == lua.LTNumber || L.Get(2).Type() == lua.LTNumber:
		return h.loadTrueType(L)
	case !isFile(L, 1):
		wrongType(L, 1, "size, filename, File or FileData")
	case !absent(L, 2):
		return h.loadBMFont(L)
	}
	return decodeArgument(L, h, 1, func(content []byte) (*gfx.Rasterizer, error) {
		if gfx.IsBMFont(content) {
			return h.decodeBMFont(L, content)
		}
		return h.decodeTrueType(fileName(L, 1), content, h.checkSizing(L, 2))
	})
}

// loadTrueType reads ([file,] size, hinting, DPI scale).
func (h *Host) loadTrueType(L *lua.LState) *gfx.Rasterizer {
	if !isFile(L, 1) {
		z, err := gfx.DefaultRasterizer(h.checkSizing(L, 1))
		must(L, err)
		return z
	}
	return decodeArgument(L, h, 1, func(content []byte) (*gfx.Rasterizer, error) {
		if gfx.IsBMFont(content) {
			L.ArgError(2, fileName(L, 1)+" is a BMFont, which has only one size; leave this argument out")
		}
		return h.decodeTrueType(fileName(L, 1), content, h.checkSizing(L, 2))
	})
}

func (h *Host) checkSizing(L *lua.LState, n int) gfx.Sizing {
	return gfx.Sizing{
		Size: optInt(L, n, gfx.DefaultFontSize), Hinting: hintingModes.opt(L, n+1, gfx.HintNormal), Density: optFloat(L, n+2, float32(h.dpiScale())),
	}
}

func (h *Host) decodeTrueType(name string, content []byte, sizing gfx.Sizing) (*gfx.Rasterizer, error) {
	t := &h.typesetting
	if known := t.files[name].Value(); known != nil && known.Holds(content) {
		return known.Rasterizer(sizing)
	}
	file, err := gfx.ParseFontFile(name, content)
	if err != nil {
		return nil, err
	}
	if t.files == nil {
		t.files = map[string]weak.Pointer[gfx.FontFile]{}
	}
	maps.DeleteFunc(t.files, func(_ string, old weak.Pointer[gfx.FontFile]) bool { return old.Value() == nil })
	t.files[name] = weak.Make(file)
	return file.Rasterizer(sizing)
}

// loadBMFont reads (file, a picture or a list of them, DPI scale).
func (h *Host) loadBMFont(L *lua.LState) *gfx.Rasterizer {
	return decodeArgument(L, h, 1, func(content []byte) (*gfx.Rasterizer, error) { return h.decodeBMFont(L, content) })
}

// decodeBMFont looks beside the font for each page that the second argument does not give.
func (h *Host) decodeBMFont(L *lua.LState, content []byte) (*gfx.Rasterizer, error) {
	return gfx.BMFontRasterizer(content, func(id int, file string) (*image.NRGBA, error) {
		page := lua.LNil
		if pages, ok := L.Get(2).(*lua.LTable); ok {
			page = pages.RawGetInt(id + 1)
		} else if id == 0 {
			page = L.Get(2)
		}
		if page == lua.LNil {
			name := path.Join(path.Dir(fileName(L, 1)), strings.ReplaceAll(file, `\`, "/"))
			if _, found := h.stat(name); !found {
				_, err := h.readFile(name) // for its hint
				return nil, fmt.Errorf("page %d: %w", id, err)
			}
			page = lua.LString(name)
		}
		L.Push(page)
		sheet := h.checkPixels(L, L.GetTop()).NRGBA()
		L.Pop(1)
		return sheet, nil
	}, optFloat(L, 3, 1))
}

// loadImageFont reads (file or ImageData, glyphs, extra spacing, DPI scale).
func (h *Host) loadImageFont(L *lua.LState) *gfx.Rasterizer {
	z, err := gfx.ImageRasterizer(h.checkPixels(L, 1).NRGBA(), checkUTF8(L, checkString(L, 2)), optInt(L, 3, 0), optFloat(L, 4, 1))
	must(L, err)
	return z
}
