package formats

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/formats/document"
	"hotdeck/luaapi/internal/formats/tiled"
)

// bytesPerRecord is about what a table of a few keys takes.
const bytesPerRecord = 2048

// tiledDecode implements tiled.decode(text, read).
func tiledDecode(L *lua.LState) int {
	text, read := L.CheckString(1), L.OptFunction(2, nil)
	decoded, err := tiled.Read(text, func(path string) (string, error) { return readThrough(L, read, path) })
	if err != nil {
		return refuse(L, err)
	}
	dialect.Of(L).Spend(len(text) / bytesPerStep)
	L.Push(mapWriter{L, map[any]*lua.LTable{}}.writeMap(decoded))
	return 1
}

// readThrough calls a function that returns a file's text, or nil and why.
func readThrough(L *lua.LState, read *lua.LFunction, path string) (string, error) {
	if read == nil {
		return "", errors.New("tiled.decode was given no function to read " + path + " with")
	}
	results, err := dialect.Of(L).Call(read, lua.LString(path))
	if err != nil {
		dialect.Raise(L, err)
	}
	results = append(results, lua.LNil, lua.LNil)
	if text, ok := results[0].(lua.LString); ok {
		dialect.Of(L).Spend(len(text) / bytesPerStep)
		return string(text), nil
	} else if why, ok := results[1].(lua.LString); ok {
		return "", errors.New(string(why))
	}
	return "", errors.New(path + " was not found")
}

// mapWriter makes one table for each tileset, tile and object, however often it is referred to.
type mapWriter struct {
	L    *lua.LState
	made map[any]*lua.LTable
}

// record builds a table from keys and values given in turn. Nil leaves a key out.
func (w mapWriter) record(pairs ...any) *lua.LTable {
	dialect.Of(w.L).Allocate(bytesPerRecord)
	table := dialect.NewTable(w.L, 0, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		switch key := pairs[i].(string); value := pairs[i+1].(type) {
		case lua.LValue:
			table.RawSetString(key, value)
		case int:
			table.RawSetString(key, lua.LNumber(value))
		default:
			table.RawSetString(key, toLua(w.L, document.Node{Value: value}, nil))
		}
	}
	return table
}

func listOf[T any](L *lua.LState, items []T, write func(T) *lua.LTable) *lua.LTable {
	list := dialect.NewTable(L, len(items), 0)
	for _, item := range items {
		list.Append(write(item))
	}
	return list
}

// unlessZero leaves out what is empty or false.
func unlessZero[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func (w mapWriter) writeMap(m *tiled.Map) *lua.LTable {
	lines := w.L.NewTable()
	for _, property := range m.Properties {
		lines.RawSetString(property.Key, lua.LNumber(property.Line))
	}
	return w.record("line", m.Line, "orientation", m.Orientation, "class", unlessZero(m.Class), "infinite", m.Infinite,
		"width", m.Width, "height", m.Height, "tile_width", m.TileWidth, "tile_height", m.TileHeight,
		"properties", m.Properties, "property_lines", lines,
		"tilesets", listOf(w.L, m.Tilesets, w.writeTileset), "layers", listOf(w.L, m.Layers, w.writeLayer))
}

func (w mapWriter) writeTileset(s *tiled.Tileset) *lua.LTable {
	if w.made[s] == nil {
		w.made[s] = w.record("line", s.Line, "name", s.Name, "source", unlessZero(s.Source), "missing", unlessZero(s.Missing),
			"image", unlessZero(s.Image), "tile_width", s.TileWidth, "tile_height", s.TileHeight,
			"columns", s.Columns, "count", s.Count, "margin", s.Margin, "spacing", s.Spacing, "properties", s.Properties)
	}
	return w.made[s]
}

func (w mapWriter) writeTile(t *tiled.Tile) *lua.LTable {
	if w.made[t] == nil {
		w.made[t] = w.record("id", t.ID, "class", unlessZero(t.Class), "image", unlessZero(t.Image),
			"width", t.Width, "height", t.Height, "properties", t.Properties)
		if t.Tileset != nil {
			w.made[t].RawSetString("tileset", w.writeTileset(t.Tileset))
		}
	}
	return w.made[t]
}

func (w mapWriter) writeLayer(l *tiled.Layer) *lua.LTable {
	return w.record("line", l.Line, "name", l.Name, "class", unlessZero(l.Class), "type", l.Type, "image", unlessZero(l.Image),
		"visible", l.Visible, "opacity", l.Opacity, "offset_x", l.OffsetX, "offset_y", l.OffsetY, "properties", l.Properties,
		"tiles", listOf(w.L, l.Tiles, w.writePlaced), "objects", listOf(w.L, l.Objects, w.writeObject))
}

func (w mapWriter) writePlaced(p tiled.Placed) *lua.LTable {
	placed := w.record("line", p.Line, "tile", w.writeTile(p.Tile), "x", p.X, "y", p.Y, "width", p.Width, "height", p.Height,
		"flip_x", unlessZero(p.FlipX), "flip_y", unlessZero(p.FlipY), "flip_diagonal", unlessZero(p.FlipDiagonal))
	if p.Object != nil {
		placed.RawSetString("object", w.writeObject(p.Object))
	} else {
		placed.RawSetString("column", lua.LNumber(p.Column))
		placed.RawSetString("row", lua.LNumber(p.Row))
	}
	return placed
}

func (w mapWriter) writeObject(o *tiled.Object) *lua.LTable {
	if w.made[o] == nil {
		points := listOf(w.L, o.Points, func(point [2]float64) *lua.LTable { return w.record("x", point[0], "y", point[1]) })
		w.made[o] = w.record("line", o.Line, "id", o.ID, "name", o.Name, "class", unlessZero(o.Class), "shape", o.Shape,
			"x", o.X, "y", o.Y, "width", o.Width, "height", o.Height, "rotation", o.Rotation, "visible", o.Visible,
			"text", unlessZero(o.Text), "points", points, "properties", o.Properties)
	}
	return w.made[o]
}
