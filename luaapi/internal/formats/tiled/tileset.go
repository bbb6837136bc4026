package tiled

import (
	"cmp"

	"hotdeck/luaapi/internal/formats/document"
)

// The top four bits of a global id are flags. The fourth turns a hexagon, and Tiled may leave it set on any map.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	idMask       = 1<<28 - 1
)

// readTileset reads a tileset, or the file that node refers to.
func (r *reader) readTileset(node document.Node) *Tileset {
	if r.sets++; r.sets > maxTilesets {
		r.fail(node.Line, "this map has more than %d tilesets", maxTilesets)
	}
	set := &Tileset{Line: node.Line, Source: r.path(node, "source"), firstID: r.positive(node, "firstgid"), tiles: map[int]*Tile{}}
	if set.Source == "" {
		r.fillTileset(set, node)
		return set
	}
	r.external[set.Source] = set
	set.Missing = r.open(set.Source, "tileset", func(root document.Node) { r.fillTileset(set, root) })
	return set
}

func (r *reader) fillTileset(set *Tileset, node document.Node) {
	set.Name, set.Image, set.Properties = r.text(node, "name", ""), r.path(node, "image"), r.properties(node)
	set.TileWidth, set.TileHeight = r.integer(node, "tilewidth"), r.integer(node, "tileheight")
	set.Columns, set.Count = r.integer(node, "columns"), r.integer(node, "tilecount")
	set.Margin, set.Spacing = r.integer(node, "margin"), r.integer(node, "spacing")
	set.offsetX, set.offsetY = r.number(node.Get("tileoffset"), "x", 0), r.number(node.Get("tileoffset"), "y", 0)
	set.alignment = r.text(node, "objectalignment", "")
	for _, described := range r.objects(node, "tiles") {
		tile := r.tileOf(set, r.integer(described, "id"))
		tile.Class, tile.Image, tile.Properties = r.class(described), r.path(described, "image"), r.properties(described)
		tile.Width = cmp.Or(r.integer(described, "width"), r.integer(described, "imagewidth"), tile.Width)
		tile.Height = cmp.Or(r.integer(described, "height"), r.integer(described, "imageheight"), tile.Height)
	}
}

// tileOf returns a tile of a set, which may be nil. One whose size is unknown fills a cell.
func (r *reader) tileOf(set *Tileset, id int) *Tile {
	known, width, height := r.strays, 0, 0
	if set != nil {
		known, width, height = set.tiles, set.TileWidth, set.TileHeight
	}
	if known[id] == nil {
		known[id] = &Tile{ID: id, Tileset: set, Width: cmp.Or(width, r.TileWidth), Height: cmp.Or(height, r.TileHeight)}
	}
	return known[id]
}

// place returns the tile that a global id means, flipped, and at its tileset's offset.
func (r *reader) place(gid uint32, line int) Placed {
	id, first := int(gid&idMask), 1
	var holder *Tileset
	for _, set := range r.Tilesets {
		if set.firstID <= id && set.firstID >= first {
			holder, first = set, set.firstID
		}
	}
	return r.placeFrom(holder, id-first, gid, line)
}

func (r *reader) placeFrom(set *Tileset, id int, flags uint32, line int) Placed {
	r.count(line, 1)
	tile := r.tileOf(set, id)
	placed := Placed{
		Line: line, Tile: tile, Width: float64(tile.Width), Height: float64(tile.Height),
		FlipX: flags&flipX != 0, FlipY: flags&flipY != 0, FlipDiagonal: flags&flipDiagonal != 0,
	}
	if set != nil {
		placed.X, placed.Y = set.offsetX, set.offsetY
	}
	return placed
}
