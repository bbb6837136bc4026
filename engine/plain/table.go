// Package plain is the data that a match stores and that crosses between Lua states:
// immutable trees that can be compared, hashed and written as JSON.
package plain

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"
)

// Value is nil, a bool, a float64, a string, a Ref or a *Table.
type Value = any

// Ref stands for an object of the world, by its id. Choices and events hold them; state does not.
type Ref int

// Field is one entry of a Table. Its Key is a string or a whole float64.
type Field struct {
	Key   Value
	Value Value
}

// Table is an immutable Lua table. The nil *Table is the empty one.
type Table struct {
	items  []Value // keys 1 to n
	fields []Field // the other keys, sorted: numbers, then strings
}

// New returns a table of a list and other fields, and takes over both slices.
// The keys must differ and no item may be nil. A field with a nil value is dropped.
func New(items []Value, fields []Field) *Table {
	fields = slices.DeleteFunc(fields, func(f Field) bool { return f.Value == nil })
	slices.SortFunc(fields, func(a, b Field) int { return compareKeys(a.Key, b.Key) })
	// Numbered fields that carry on from the list join it, so that equal tables have one form.
	first, _ := search(fields, float64(len(items)+1))
	end := first
	for ; end < len(fields) && fields[end].Key == float64(len(items)+1); end++ {
		items = append(items, fields[end].Value)
	}
	return &Table{items: items, fields: slices.Delete(fields, first, end)}
}

// List returns a table of items.
func List(items ...Value) *Table { return &Table{items: items} }

// ListOf returns a table of what convert makes of each item.
func ListOf[T any](items []T, convert func(T) Value) *Table {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return List(values...)
}

// Record returns a table of keys and values given in turn.
func Record(pairs ...Value) *Table {
	fields := make([]Field, len(pairs)/2)
	for i := range fields {
		fields[i] = Field{pairs[2*i], pairs[2*i+1]}
	}
	return New(nil, fields)
}

// Items returns the values at keys 1 to n, which the caller must not change.
func (t *Table) Items() []Value {
	if t == nil {
		return nil
	}
	return t.items
}

// Fields returns the entries outside Items in key order, which the caller must not change.
func (t *Table) Fields() []Field {
	if t == nil {
		return nil
	}
	return t.fields
}

// Size returns the number of entries.
func (t *Table) Size() int { return len(t.Items()) + len(t.Fields()) }

// Get returns the value at a string key, or nil.
func (t *Table) Get(name string) Value {
	for _, field := range t.Fields() {
		if key, ok := field.Key.(string); ok && key == name {
			return field.Value
		}
	}
	return nil
}

// Text returns the string at a key, or "".
func (t *Table) Text(name string) string {
	text, _ := t.Get(name).(string)
	return text
}

// Named yields the entries that have string keys, in key order.
func (t *Table) Named() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, field := range t.Fields() {
			if name, ok := field.Key.(string); ok && !yield(name, field.Value) {
				return
			}
		}
	}
}

// Names returns the string keys, in order.
func (t *Table) Names() []string {
	var names []string
	for name := range t.Named() {
		names = append(names, name)
	}
	return names
}

// With returns a copy in which a string key has a new value. A nil value removes the key.
func (t *Table) With(name string, value Value) *Table {
	at, found := search(t.Fields(), name)
	fields := append(make([]Field, 0, len(t.Fields())+1), t.Fields()[:at]...)
	if value != nil {
		fields = append(fields, Field{name, value})
	}
	if found {
		at++
	}
	return &Table{items: t.Items(), fields: append(fields, t.Fields()[at:]...)}
}

// Merge returns a copy with the fields of over added to it, replacing those of the same key.
func (t *Table) Merge(over *Table) *Table {
	if len(over.Fields()) == 0 {
		return t
	}
	under, fields := t.Fields(), make([]Field, 0, len(t.Fields())+len(over.Fields()))
	for _, field := range over.Fields() {
		at, replaces := search(under, field.Key)
		fields = append(append(fields, under[:at]...), field)
		if replaces {
			at++
		}
		under = under[at:]
	}
	return New(slices.Clip(t.Items()), append(fields, under...))
}

// Only returns a table of those of the named keys that t has.
func (t *Table) Only(names []string) *Table {
	return &Table{fields: slices.DeleteFunc(slices.Clone(t.Fields()), func(f Field) bool {
		name, named := f.Key.(string)
		return !named || !slices.Contains(names, name)
	})}
}

// Equal reports whether two values are the same tree. NaN equals NaN.
func Equal(a, b Value) bool {
	switch a := a.(type) {
	case float64:
		b, ok := b.(float64)
		return ok && (a == b || math.IsNaN(a) && math.IsNaN(b))
	case *Table:
		b, ok := b.(*Table)
		return ok && (a == b || slices.EqualFunc(a.Items(), b.Items(), Equal) &&
			slices.EqualFunc(a.Fields(), b.Fields(), func(x, y Field) bool {
				return x.Key == y.Key && Equal(x.Value, y.Value)
			}))
	}
	return a == b
}

// ReplaceRefs returns value with each Ref in it replaced by what replace gives, which is never nil.
func ReplaceRefs(value Value, replace func(Ref) Value) Value {
	switch value := value.(type) {
	case Ref:
		return replace(value)
	case *Table:
		replaced := &Table{items: slices.Clone(value.Items()), fields: slices.Clone(value.Fields())}
		for i, item := range replaced.items {
			replaced.items[i] = ReplaceRefs(item, replace)
		}
		for i, field := range replaced.fields {
			replaced.fields[i].Value = ReplaceRefs(field.Value, replace)
		}
		return replaced
	}
	return value
}

func search(fields []Field, key Value) (at int, found bool) {
	return slices.BinarySearchFunc(fields, key, func(f Field, key Value) int { return compareKeys(f.Key, key) })
}

func compareKeys(a, b Value) int {
	aName, aNamed := a.(string)
	bName, bNamed := b.(string)
	switch {
	case aNamed && bNamed:
		return strings.Compare(aName, bName)
	case aNamed:
		return 1
	case bNamed:
		return -1
	}
	return cmp.Compare(a.(float64), b.(float64))
}
