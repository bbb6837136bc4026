package wire

import (
	"hotdeck/engine/plain"
)

// Value is any plain data, in the JSON that a plain.Table gives its items.
type Value struct{ plain.Value }

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Value == nil {
		return []byte("null"), nil
	}
	return plain.AppendJSON(nil, v.Value), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (v *Value) UnmarshalJSON(text []byte) error {
	var list plain.Table
	err := list.UnmarshalJSON([]byte("[" + string(text) + "]"))
	if v.Value = nil; len(list.Items()) > 0 {
		v.Value = list.Items()[0]
	}
	return err
}
