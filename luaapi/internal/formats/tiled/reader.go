package tiled

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/formats/document"
)

// maxMagnitude keeps sums and products of a file's numbers exact.
const maxMagnitude = 1 << 32

// reader keeps the first fault and reads zeros after it, so that each step need not check.
type reader struct {
	Map
	err      error
	file     string // the one being read, or "" for the map
	readFile ReadFile

	external           map[string]*Tileset
	templates          map[string]*template
	strays             map[int]*Tile
	cells, tiles, sets int
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = report.Problem{File: r.file, Line: line, Message: fmt.Sprintf(format, args...)}
	}
}

// parse returns a file in the shape of the JSON format. It must hold a "map", a "tileset" or a "template".
func (r *reader) parse(text, want string) (root document.Node) {
	var err error
	if document.IsXML(text) {
		var element *document.Element
		if element, err = document.ReadXML(text); err == nil {
			root = fromXML(element, member("type", element.Line, element.Name))
		}
	} else {
		root, err = document.ReadJSON(text)
	}
	if err != nil {
		problem := report.ProblemsOf(err)[0]
		r.fail(problem.Line, "%s", problem.Message)
	} else if _, isObject := root.Value.(document.Object); !isObject {
		r.fail(root.Line, "this is not a Tiled %s", want)
	} else if got := r.text(root, "type", want); got != want {
		r.fail(root.Line, "this is not a Tiled %s: it holds a %q", want, got)
	}
	return root
}

// open parses a file that the present one names and has use read it. It returns why, if there is no such file.
func (r *reader) open(name, want string, use func(document.Node)) (missing string) {
	if r.err != nil {
		return ""
	}
	text, err := r.readFile(name)
	if err != nil {
		return err.Error()
	}
	outer := r.file
	r.file = name
	use(r.parse(text, want))
	r.file = outer
	return ""
}

// path returns a path that the present file gives, as it leads from the map's folder.
func (r *reader) path(node document.Node, key string) string {
	name := strings.ReplaceAll(r.text(node, key, ""), `\`, "/")
	if name == "" || path.IsAbs(name) || strings.Contains(name, ":") {
		return name
	}
	return path.Join(path.Dir(r.file), name)
}

func (r *reader) text(node document.Node, key, fallback string) string {
	switch value := node.Get(key); text := value.Value.(type) {
	case nil:
	case string:
		return text
	default:
		r.fail(value.Line, "%q must be text, not %s", key, describe(value))
	}
	return fallback
}

// number takes text too, as XML has nothing else.
func (r *reader) number(node document.Node, key string, fallback float64) float64 {
	value := node.Get(key)
	if value.Value == nil {
		return fallback
	}
	n, ok := numberOf(value)
	if !ok || math.Abs(n) > maxMagnitude {
		r.fail(value.Line, "%q must be a number of ordinary size, not %s", key, describe(value))
		return fallback
	}
	return n
}

func (r *reader) integer(node document.Node, key string) int {
	n := r.number(node, key, 0)
	if n != math.Trunc(n) {
		r.fail(node.Get(key).Line, "%q must be a whole number, not %v", key, n)
	}
	return int(n)
}

func (r *reader) positive(node document.Node, key string) int {
	n := r.integer(node, key)
	if value := node.Get(key); n < 1 {
		r.fail(value.Line, "%q must be 1 or more, but is %s", key, describe(value))
		return 1
	}
	return n
}

func (r *reader) flag(node document.Node, key string, fallback bool) bool {
	switch value := node.Get(key); value.Value {
	case nil:
	case true, "true", "1", 1.0:
		return true
	case false, "false", "0", 0.0:
		return false
	default:
		r.fail(value.Line, "%q must be true or false, not %s", key, describe(value))
	}
	return fallback
}

// objects returns a list whose items must all be objects.
func (r *reader) objects(node document.Node, key string) document.List {
	value := node.Get(key)
	list, ok := value.Value.(document.List)
	if !ok && value.Value != nil {
		r.fail(value.Line, "%q must be a list, not %s", key, describe(value))
	}
	for _, item := range list {
		if _, ok := item.Value.(document.Object); !ok {
			r.fail(item.Line, "each of %q must be an object, not %s", key, describe(item))
		}
	}
	if r.err != nil {
		return nil
	}
	return list
}

// class reads what Tiled 1.9 calls a class, and the versions before and after it a type.
func (r *reader) class(node document.Node) string {
	return r.text(node, "class", r.text(node, "type", ""))
}

// properties returns custom properties by name. Each has the line that declares it.
func (r *reader) properties(node document.Node) document.Object {
	if named, ok := node.Get("properties").Value.(document.Object); ok { // before Tiled 1.2
		return named
	}
	var all document.Object
	for _, property := range r.objects(node, "properties") {
		value := property.Get("value")
		switch r.text(property, "type", "string") {
		case "int", "float", "object":
			n, ok := numberOf(value)
			if value.Value != nil && !ok {
				r.fail(value.Line, "the property %q must be a number, not %s", r.text(property, "name", ""), describe(value))
			}
			value.Value = n
		case "bool":
			value.Value = r.flag(property, "value", false)
		case "class":
			if value.Value == nil { // XML nests them
				value.Value = r.properties(property)
			}
		}
		all = append(all, document.Member{Key: r.text(property, "name", ""), Node: value})
	}
	return all
}

// inherit returns own laid over inherited, whose size it counts against the map's.
func (r *reader) inherit(inherited, own document.Object, line int) document.Object {
	if r.count(line, len(inherited)); r.err != nil {
		return nil
	}
	return slices.Concat(inherited, own)
}

// count notes so many more tiles, objects or things that they share.
func (r *reader) count(line, more int) {
	if r.tiles += more; r.tiles > maxTiles {
		r.fail(line, "this map has more than %d tiles and objects, too many to read", maxTiles)
	}
}

func numberOf(node document.Node) (n float64, ok bool) {
	if text, isText := node.Value.(string); isText {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	}
	n, ok = node.Value.(float64)
	return n, ok
}

func describe(node document.Node) string {
	switch value := node.Value.(type) {
	case nil:
		return "missing"
	case string:
		return fmt.Sprintf("%.40q", value)
	case document.List:
		return "a list"
	case document.Object:
		return "an object"
	}
	return fmt.Sprint(node.Value)
}
