package plain

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// JSON cannot hold every key and value of a Table. Those it cannot are strings with a tag.
const (
	tagMark   = "$"
	tagText   = "$$" // a string that itself starts with the mark
	tagNumber = "$n" // a numbered key, an infinity or NaN
	tagBytes  = "$x" // a string that is not UTF-8, in hexadecimal
	tagRef    = "$r"
)

// MarshalJSON writes a list as an array and any other table as an object.
// Equal tables give equal bytes.
func (t *Table) MarshalJSON() ([]byte, error) { return AppendJSON(make([]byte, 0, 64), t), nil }

// UnmarshalJSON reads what MarshalJSON wrote.
func (t *Table) UnmarshalJSON(text []byte) error {
	var raw any
	if err := json.Unmarshal(text, &raw); err != nil {
		return err
	}
	value, err := fromJSON(raw, untagged)
	if err != nil {
		return err
	}
	table, ok := value.(*Table)
	if !ok {
		return fmt.Errorf("got %s, want a table", text)
	}
	*t = *table
	return nil
}

// AppendJSON appends a value other than nil as it is written inside a table.
func AppendJSON(out []byte, value Value) []byte {
	switch value := value.(type) {
	case bool:
		return strconv.AppendBool(out, value)
	case float64:
		if value == math.Trunc(value) && math.Abs(value) <= 1<<53 {
			return strconv.AppendInt(out, int64(value), 10) // -0 too, which equals 0
		}
		if !math.IsInf(value, 0) && !math.IsNaN(value) {
			return strconv.AppendFloat(out, value, 'g', -1, 64)
		}
	case *Table:
		return appendTable(out, value)
	}
	return AppendText(out, tagged(value))
}

func appendTable(out []byte, t *Table) []byte {
	isList := len(t.Fields()) == 0
	brackets := "{}"
	if isList {
		brackets = "[]"
	}
	out = append(out, brackets[0])
	for i, item := range t.Items() {
		if !isList {
			out = append(AppendText(out, tagged(float64(i+1))), ':')
		}
		out = append(AppendJSON(out, item), ',')
	}
	for _, field := range t.Fields() {
		out = append(AppendText(out, tagged(field.Key)), ':')
		out = append(AppendJSON(out, field.Value), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), brackets[1])
}

// AppendText appends an ordinary JSON string, with no tag.
func AppendText(out []byte, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }) {
		quoted, _ := json.Marshal(text) // a string cannot fail
		return append(out, quoted...)
	}
	return append(append(append(out, '"'), text...), '"')
}

func tagged(value Value) string {
	switch value := value.(type) {
	case float64:
		return tagNumber + strconv.FormatFloat(value, 'f', -1, 64)
	case Ref:
		return tagRef + strconv.Itoa(int(value))
	}
	text := value.(string)
	switch {
	case !utf8.ValidString(text):
		return tagBytes + hex.EncodeToString([]byte(text))
	case strings.HasPrefix(text, tagMark):
		return tagMark + text
	}
	return text
}

func untagged(text string) (Value, error) {
	if !strings.HasPrefix(text, tagMark) {
		return text, nil
	}
	if len(text) >= len(tagText) {
		switch tag, rest := text[:len(tagText)], text[len(tagText):]; tag {
		case tagText:
			return tagMark + rest, nil
		case tagNumber:
			return strconv.ParseFloat(rest, 64)
		case tagBytes:
			raw, err := hex.DecodeString(rest)
			return string(raw), err
		case tagRef:
			id, err := strconv.Atoi(rest)
			return Ref(id), err
		}
	}
	return nil, fmt.Errorf("unknown tag in %q", text)
}

// FromJSON returns the plain form of what encoding/json read from any JSON. It knows no tags.
func FromJSON(raw any) Value {
	value, _ := fromJSON(raw, func(text string) (Value, error) { return text, nil })
	return value
}

func fromJSON(raw any, readString func(string) (Value, error)) (Value, error) {
	var fields []Field
	switch raw := raw.(type) {
	case string:
		return readString(raw)
	case []any:
		for i, item := range raw {
			fields = append(fields, Field{float64(i + 1), item})
		}
	case map[string]any:
		for text, item := range raw {
			key, err := readString(text)
			if err != nil || !ValidKey(key) || key != text && tagged(key) != text {
				return nil, fmt.Errorf("%q is not a table key", text)
			}
			fields = append(fields, Field{key, item})
		}
	default:
		return raw, nil
	}
	for i := range fields {
		var err error
		if fields[i].Value, err = fromJSON(fields[i].Value, readString); err != nil {
			return nil, err
		}
	}
	return New(nil, fields), nil
}

// ValidKey reports whether a Table can have this key.
func ValidKey(key Value) bool {
	switch key := key.(type) {
	case string:
		return true
	case float64:
		return key == math.Trunc(key) && math.Abs(key) <= 1<<53
	}
	return false
}
