package tiled

import "hotdeck/luaapi/internal/formats/document"

// readLayers adds those of the map or of a group. It passes over a type that a later Tiled may bring.
func (r *reader) readLayers(parent document.Node, group *Layer) {
	for _, node := range r.objects(parent, "layers") {
		r.count(node.Line, 1)
		layer := &Layer{
			Line: node.Line, Name: r.text(node, "name", ""), Class: r.text(node, "class", ""),
			Visible: r.flag(node, "visible", true) && group.Visible, Opacity: r.number(node, "opacity", 1) * group.Opacity,
			OffsetX: r.number(node, "offsetx", 0) + group.OffsetX, OffsetY: r.number(node, "offsety", 0) + group.OffsetY,
			Properties: r.inherit(group.Properties, r.properties(node), node.Line),
		}
		switch r.text(node, "type", "tilelayer") {
		case "tilelayer":
			layer.Type = "tiles"
			r.readCells(layer, node)
		case "objectgroup":
			layer.Type = "objects"
			for _, object := range r.objects(node, "objects") {
				r.readObject(layer, object)
			}
		case "imagelayer":
			layer.Type, layer.Image = "image", r.path(node, "image")
		case "group":
			r.readLayers(node, layer)
		}
		if layer.Type != "" {
			r.Layers = append(r.Layers, layer)
		}
	}
}

func (r *reader) readCells(layer *Layer, node document.Node) {
	chunks := r.objects(node, "chunks")
	if len(chunks) == 0 && (!r.Infinite || !isBlank(node.Get("data"))) {
		chunks = document.List{node}
	}
	storage := storage{layer: layer.Name, encoding: r.text(node, "encoding", ""), compression: r.text(node, "compression", "")}
	for _, chunk := range chunks {
		r.readChunk(layer, chunk, storage)
	}
}

// readChunk reads a rectangle of cells: a whole layer, or a piece of an infinite one.
func (r *reader) readChunk(layer *Layer, node document.Node, stored storage) {
	left, top := r.integer(node, "x"), r.integer(node, "y")
	stored.width, stored.height = r.Width, r.Height
	if node.Get("width").Value != nil || r.Width < 1 || r.Height < 1 {
		stored.width, stored.height = r.positive(node, "width"), r.positive(node, "height")
	}
	if stored.width > (maxCells-r.cells)/stored.height {
		r.fail(node.Line, "layer %q takes this map past %d cells, too many to read: make the map smaller", layer.Name, maxCells)
	}
	if r.err != nil {
		return
	}
	r.cells += stored.width * stored.height
	for i, cell := range r.decode(node.Get("data"), stored) {
		if cell.gid&idMask == 0 || r.err != nil {
			continue
		}
		placed := r.place(cell.gid, int(cell.line))
		placed.Column, placed.Row = left+i%stored.width, top+i/stored.width
		if placed.FlipDiagonal {
			placed.Width, placed.Height = placed.Height, placed.Width
		}
		// A tile stands on its cell's bottom left corner.
		placed.X += layer.OffsetX + float64(placed.Column*r.TileWidth)
		placed.Y += layer.OffsetY + float64((placed.Row+1)*r.TileHeight) - placed.Height
		layer.Tiles = append(layer.Tiles, placed)
	}
}
