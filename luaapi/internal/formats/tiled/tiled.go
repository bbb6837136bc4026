// Package tiled reads the maps of the Tiled editor, in XML or JSON, with their tilesets and templates.
//
// XML is first given the shape of the JSON format (tmx.go), so that one reader serves both.
package tiled

import "hotdeck/luaapi/internal/formats/document"

// These bound one map, so that a few compressed bytes cannot ask for gigabytes.
const (
	maxCells    = 1 << 22
	maxTiles    = 250_000
	maxTilesets = 1000
)

// Map is a whole map. Lengths are in pixels, but for Width and Height, which are in cells.
type Map struct {
	Line                  int
	Orientation, Class    string
	Width, Height         int
	TileWidth, TileHeight int
	Infinite              bool
	Properties            document.Object
	Tilesets              []*Tileset
	Layers                []*Layer // from the bottom, with each group replaced by what it holds
}

// Tileset is a set of tiles, in the map's file or its own.
type Tileset struct {
	Line                            int // in the map
	Name, Source, Image             string
	Missing                         string // why Source could not be read
	TileWidth, TileHeight           int
	Columns, Count, Margin, Spacing int
	Properties                      document.Object

	firstID          int
	offsetX, offsetY float64
	alignment        string
	tiles            map[int]*Tile
}

// Tile is one picture of a tileset.
type Tile struct {
	ID            int      // from 0
	Tileset       *Tileset // nil if the map lists none that could hold it
	Class, Image  string
	Width, Height int
	Properties    document.Object
}

// Layer has its groups' offsets, opacity, visibility and properties folded in.
type Layer struct {
	Line             int
	Name, Class      string
	Type             string // "tiles", "objects" or "image"
	Image            string
	Visible          bool
	Opacity          float64
	OffsetX, OffsetY float64
	Properties       document.Object
	Tiles            []Placed // its filled cells, or its tile objects
	Objects          []*Object
}

// Placed is a tile on the map. Its box is where an orthogonal map draws it, with every offset added.
type Placed struct {
	Line                       int
	Tile                       *Tile
	X, Y, Width, Height        float64
	Column, Row                int     // unless it is an object
	Object                     *Object // whose rotation turns the box about its centre
	FlipX, FlipY, FlipDiagonal bool
}

// Object is as Tiled stores it, with its template filled in. Its place is from its layer's offset.
type Object struct {
	Line, ID                      int
	Name, Class, Text             string
	Shape                         string // "rectangle", "tile", "ellipse", "point", "polygon", "polyline" or "text"
	X, Y, Width, Height, Rotation float64
	Visible                       bool
	Points                        [][2]float64
	Properties                    document.Object
}

// ReadFile returns the text of a file that a map refers to. The path is from the map's folder.
type ReadFile func(path string) (string, error)

// Read reads a map. Its error is a report.Problem, whose File is "" for the map itself or else a path given to readFile.
// A tileset that readFile cannot give is no error: see Tileset.Missing.
func Read(text string, readFile ReadFile) (*Map, error) {
	r := &reader{readFile: readFile, external: map[string]*Tileset{}, templates: map[string]*template{}, strays: map[int]*Tile{}}
	if root := r.parse(text, "map"); r.err == nil {
		r.readMap(root)
	}
	if r.err != nil {
		return nil, r.err
	}
	return &r.Map, nil
}

func (r *reader) readMap(root document.Node) {
	r.Map = Map{
		Line: root.Line, Orientation: r.text(root, "orientation", "orthogonal"), Class: r.text(root, "class", ""),
		Width: r.integer(root, "width"), Height: r.integer(root, "height"),
		TileWidth: r.positive(root, "tilewidth"), TileHeight: r.positive(root, "tileheight"),
		Infinite: r.flag(root, "infinite", false), Properties: r.properties(root),
	}
	for _, node := range r.objects(root, "tilesets") {
		r.Tilesets = append(r.Tilesets, r.readTileset(node))
	}
	r.readLayers(root, &Layer{Visible: true, Opacity: 1})
}
