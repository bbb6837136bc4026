package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"hotdeck/engine/report"
)

// ReadJSON reads one JSON value. Its error is a report.Problem with a line and no file.
func ReadJSON(text string) (Node, error) {
	text, err := clean(text)
	if err != nil {
		return Node{}, err
	}
	source := []byte(strings.TrimRight(text, " \t\n"))
	r := jsonReader{decoder: json.NewDecoder(bytes.NewReader(source)), lines: lineCounter{text: source}}
	// A decoder's own offsets of errors are not the file's.
	if bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(source, new(json.RawMessage))); ok {
		return Node{}, report.Problem{Line: r.lines.at(max(bad.Offset-1, 0)), Message: "this is not JSON: " + bad.Error() + jsonHint(source, bad)}
	}
	return r.read(0)
}

// jsonHint names the slips that people make when they edit JSON.
func jsonHint(source []byte, bad *json.SyntaxError) string {
	before := bytes.TrimSpace(source[:max(bad.Offset-1, 0)])
	switch message := bad.Error(); {
	case strings.HasPrefix(message, "unexpected end"):
		return " (is the file cut short, or a bracket missing?)"
	case bytes.HasSuffix(before, []byte(",")) && strings.ContainsRune("]}", rune(source[bad.Offset-1])):
		return " (JSON allows no comma after the last item)"
	case strings.Contains(message, "'/'"):
		return " (JSON has no comments)"
	case strings.HasSuffix(message, "after array element"), strings.HasSuffix(message, "after object key:value pair"):
		return " (is a comma missing?)"
	}
	return ""
}

type jsonReader struct {
	budget
	decoder *json.Decoder
	lines   lineCounter
}

func (r *jsonReader) read(depth int) (Node, error) {
	token, err := r.decoder.Token()
	node := Node{Line: r.lines.at(r.decoder.InputOffset()), Value: token}
	if err != nil { // the syntax has been checked
		return node, report.Problem{Line: node.Line, Message: "this number is too large"}
	}
	if err := r.spend(node.Line, depth); err != nil {
		return node, err
	}
	switch token {
	case json.Delim('['):
		node.Value, err = r.readList(depth + 1)
	case json.Delim('{'):
		node.Value, err = r.readObject(depth + 1)
	}
	return node, err
}

func (r *jsonReader) readList(depth int) (List, error) {
	var list List
	for r.decoder.More() {
		item, err := r.read(depth)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	_, err := r.decoder.Token()
	return list, err
}

func (r *jsonReader) readObject(depth int) (Object, error) {
	var object Object
	for r.decoder.More() {
		key, err := r.read(depth)
		if err != nil {
			return nil, err
		}
		value, err := r.read(depth)
		if err != nil {
			return nil, err
		}
		object = append(object, Member{key.Value.(string), value})
	}
	_, err := r.decoder.Token()
	return object, err
}
