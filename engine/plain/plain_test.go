package plain_test

import (
	"encoding/json"
	"math"
	"testing"

	"pgregory.net/rapid"

	"hotdeck/engine/plain"
)

func anyText() *rapid.Generator[string] {
	return rapid.OneOf(rapid.String(), rapid.StringMatching(`\$[$nxr]?[0-9a-f"\\]{0,3}`),
		rapid.Map(rapid.SliceOf(rapid.Byte()), func(raw []byte) string { return string(raw) }))
}

func anyTable(depth int) *rapid.Generator[*plain.Table] {
	values := []*rapid.Generator[any]{
		rapid.Bool().AsAny(), rapid.Float64().AsAny(), anyText().AsAny(),
		rapid.SampledFrom([]any{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, plain.Ref(7)}),
	}
	if depth > 0 {
		values = append(values, anyTable(depth-1).AsAny())
	}
	keys := rapid.OneOf(anyText().AsAny(), rapid.Map(rapid.IntRange(-2, 6), func(n int) any { return float64(n) }))
	return rapid.Map(rapid.MapOfN(keys, rapid.OneOf(values...), 0, 6), func(entries map[any]any) *plain.Table {
		var fields []plain.Field
		for key, value := range entries {
			fields = append(fields, plain.Field{Key: key, Value: value})
		}
		return plain.New(nil, fields)
	})
}

func TestJSONGivesBackAnyTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, decoded := anyTable(2).Draw(t, "table"), new(plain.Table)
		encoded, err := json.Marshal(table)
		if err == nil {
			err = json.Unmarshal(encoded, decoded)
		}
		if err != nil || !plain.Equal(table, decoded) {
			t.Fatalf("%s came back as %s: %v", encoded, plain.Format(decoded), err)
		}
	})
}

func TestNumberedFieldsJoinTheList(t *testing.T) {
	built := plain.Record(2.0, "b", "x", true, 4.0, "d", 1.0, "a")
	if got, want := plain.Format(built), "{a, b, 4 = d, x = true}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCopiesLeaveTheOriginal(t *testing.T) {
	base := plain.Record("a", 1.0, "c", 3.0)
	for want, got := range map[string]*plain.Table{
		"{a = 1, b = 2, c = 3}": base.With("b", 2.0),
		"{c = 3}":               base.With("a", nil),
		"{a = 1, b = 2, c = 9}": base.Merge(plain.Record("c", 9.0, "b", 2.0)),
		"{a = 1}":               base.Only([]string{"a", "z"}),
		"{a = 1, c = 3}":        base,
	} {
		if plain.Format(got) != want {
			t.Errorf("got %s, want %s", plain.Format(got), want)
		}
	}
}

func TestDamagedJSONIsRefused(t *testing.T) {
	for _, text := range []string{`5`, `{"$q":1}`, `["$xzz"]`, `{"$n1.5":1}`, `{"$n1":1,"$n01":2}`, `{"$r1":1}`} {
		if err := json.Unmarshal([]byte(text), new(plain.Table)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
