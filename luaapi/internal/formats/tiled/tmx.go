package tiled

import (
	"slices"
	"strings"

	"hotdeck/luaapi/internal/formats/document"
)

var layerTypes = map[string]string{"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}

// lists names the JSON list that holds each repeated element.
var lists = map[string]string{"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks", "property": "properties"}

func member(key string, line int, value any) document.Member {
	return document.Member{Key: key, Node: document.Node{Line: line, Value: value}}
}

// fromXML gives an element the shape that it has in the JSON format, except that its numbers stay text.
func fromXML(element *document.Element, extra ...document.Member) document.Node {
	object := slices.Concat(element.Attributes, extra)
	gathered := map[string]document.List{}
	for _, child := range element.Children {
		if layerType, ok := layerTypes[child.Name]; ok {
			gathered["layers"] = append(gathered["layers"], fromXML(child, member("type", child.Line, layerType)))
		} else if list, ok := lists[child.Name]; ok && element.Name != "template" {
			gathered[list] = append(gathered[list], fromXML(child))
		} else {
			object = append(object, membersOf(child)...)
		}
	}
	for key, list := range gathered {
		object = append(object, member(key, element.Line, list))
	}
	switch node := (document.Node{Value: object}); element.Name {
	case "data", "chunk":
		object = append(object, cellsOf(element, gathered["tiles"]))
	case "property":
		if node.Get("value").Value == nil && node.Get("type").Value != "class" { // it has several lines
			object = append(object, member("value", element.Line, element.Text))
		}
	}
	return document.Node{Line: element.Line, Value: object}
}

// membersOf returns the keys that JSON has in place of an element that occurs once.
func membersOf(element *document.Element) document.Object {
	node := fromXML(element)
	switch line := element.Line; element.Name {
	case "data", "properties":
		return node.Value.(document.Object)
	case "image":
		return document.Object{
			{Key: "image", Node: node.Get("source")},
			{Key: "imagewidth", Node: node.Get("width")},
			{Key: "imageheight", Node: node.Get("height")},
		}
	case "ellipse", "point":
		return document.Object{member(element.Name, line, true)}
	case "polygon", "polyline":
		return document.Object{member(element.Name, line, pointsOf(node.Get("points")))}
	case "text":
		return document.Object{member("text", line, document.Object{member("text", line, element.Text)})}
	}
	return document.Object{{Key: element.Name, Node: node}}
}

// cellsOf returns the text of a layer's data, or the ids of its <tile> elements.
func cellsOf(element *document.Element, tiles document.List) document.Member {
	if len(tiles) == 0 {
		return member("data", element.TextLine, element.Text)
	}
	ids := make(document.List, len(tiles))
	for i, tile := range tiles {
		if ids[i] = tile.Get("gid"); ids[i].Value == nil {
			ids[i].Value = 0.0
		}
	}
	return member("data", element.Line, ids)
}

func pointsOf(node document.Node) (points document.List) {
	text, _ := node.Value.(string)
	for point := range strings.FieldsSeq(text) {
		if len(points) > maxTiles { // which the reader will refuse
			break
		}
		x, y, _ := strings.Cut(point, ",")
		points = append(points, document.Node{Line: node.Line, Value: document.Object{member("x", node.Line, x), member("y", node.Line, y)}})
	}
	return points
}
