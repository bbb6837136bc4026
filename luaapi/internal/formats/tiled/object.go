package tiled

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hotdeck/luaapi/internal/formats/document"
)

// template is an object in a file of its own, which others take their defaults from.
type template struct {
	object  Object
	gid     uint32
	tileset *Tileset
	tileID  int
}

var plainObject = template{object: Object{Shape: "rectangle", Visible: true}}

func (r *reader) readObject(layer *Layer, node document.Node) {
	from := r.templateOf(node)
	object := r.objectOver(from.object, node)
	layer.Objects = append(layer.Objects, &object)
	var placed Placed
	if gid := node.Get("gid"); gid.Value != nil && r.gid(gid)&idMask != 0 {
		placed = r.place(r.gid(gid), node.Line)
	} else if from.tileset != nil {
		placed = r.placeFrom(from.tileset, from.tileID, from.gid, node.Line)
	} else {
		return
	}
	object.Shape, object.Class = "tile", cmp.Or(object.Class, placed.Tile.Class)
	object.Width, object.Height = cmp.Or(object.Width, placed.Width), cmp.Or(object.Height, placed.Height)
	placed.Object, placed.Width, placed.Height = &object, object.Width, object.Height
	x, y := r.centreOf(&object, placed.Tile.Tileset)
	placed.X += layer.OffsetX + x - object.Width/2
	placed.Y += layer.OffsetY + y - object.Height/2
	layer.Tiles = append(layer.Tiles, placed)
}

// objectOver reads an object, and takes what it leaves out from base.
func (r *reader) objectOver(base Object, node document.Node) Object {
	object := Object{
		Line: node.Line, ID: r.integer(node, "id"), Name: r.text(node, "name", base.Name), Class: cmp.Or(r.class(node), base.Class),
		X: r.number(node, "x", 0), Y: r.number(node, "y", 0), Rotation: r.number(node, "rotation", base.Rotation),
		Width: r.number(node, "width", base.Width), Height: r.number(node, "height", base.Height),
		Visible: r.flag(node, "visible", base.Visible), Text: r.text(node.Get("text"), "text", base.Text),
		Shape: base.Shape, Points: base.Points, Properties: r.inherit(base.Properties, r.properties(node), node.Line),
	}
	for _, shape := range []string{"ellipse", "point", "text", "polygon", "polyline"} {
		if value := node.Get(shape).Value; value != nil && value != false {
			object.Shape = shape
		}
	}
	if points := slices.Concat(r.objects(node, "polygon"), r.objects(node, "polyline")); len(points) > 0 {
		object.Points = make([][2]float64, len(points))
		for i, point := range points {
			object.Points[i] = [2]float64{r.number(point, "x", 0), r.number(point, "y", 0)}
		}
	}
	r.count(node.Line, 1+len(object.Points))
	return object
}

// centreOf finds a tile object's centre. Its x and y are the point that its tileset aligns, and it turns about that.
func (r *reader) centreOf(object *Object, set *Tileset) (x, y float64) {
	alignment := "bottomleft"
	if set != nil && set.alignment != "" && set.alignment != "unspecified" {
		alignment = set.alignment
	} else if r.Orientation == "isometric" {
		alignment = "bottom"
	}
	if strings.HasSuffix(alignment, "left") {
		x = object.Width / 2
	} else if strings.HasSuffix(alignment, "right") {
		x = -object.Width / 2
	}
	if strings.HasPrefix(alignment, "top") {
		y = object.Height / 2
	} else if strings.HasPrefix(alignment, "bottom") {
		y = -object.Height / 2
	}
	sin, cos := math.Sincos(object.Rotation * math.Pi / 180)
	// Platforms differ in a sine's last bit, and rules must not.
	const grain = 1024
	return object.X + math.Round((x*cos-y*sin)*grain)/grain, object.Y + math.Round((x*sin+y*cos)*grain)/grain
}

func (r *reader) templateOf(node document.Node) *template {
	name := r.path(node, "template")
	if name == "" {
		return &plainObject
	}
	if r.templates[name] == nil {
		t := new(template)
		r.templates[name] = t
		if missing := r.open(name, "template", func(root document.Node) { r.fillTemplate(t, root, node.Line) }); missing != "" {
			r.fail(node.Line, "this object's template cannot be read (%s): copy it there, or detach the object in Tiled", missing)
		}
	}
	return r.templates[name]
}

// fillTemplate reads a template's file. The line is that of the first object in the map to use it.
func (r *reader) fillTemplate(t *template, root document.Node, line int) {
	node, reference := root.Get("object"), root.Get("tileset")
	t.object = r.objectOver(plainObject.object, node)
	if gid := node.Get("gid"); gid.Value != nil && reference.Value != nil {
		t.gid = r.gid(gid)
		t.tileID = int(t.gid&idMask) - r.positive(reference, "firstgid")
		if t.tileset = r.external[r.path(reference, "source")]; t.tileset == nil {
			t.tileset = r.readTileset(reference)
			t.tileset.Line = line
		}
	}
}
