package match

import (
	"fmt"
	"reflect"
	"slices"

	"hotdeck/engine/plain"
)

// received returns what a player sent as plain data. A Go program may also send its own numbers, slices and maps.
func received(sent any) (plain.Value, error) {
	if !isPlain(sent) {
		var err error
		if sent, err = fromGo(sent); err != nil {
			return nil, err
		}
	}
	return withoutRefs(sent), nil
}

func isPlain(value any) bool {
	switch value := value.(type) {
	case nil, bool, float64, string, plain.Ref:
		return true
	case *plain.Table:
		return !slices.ContainsFunc(value.Items(), func(item plain.Value) bool { return !isPlain(item) }) &&
			!slices.ContainsFunc(value.Fields(), func(f plain.Field) bool { return !isPlain(f.Value) })
	}
	return false
}

func fromGo(value any) (plain.Value, error) {
	var fields []plain.Field
	table, isTable := value.(*plain.Table)
	switch v := reflect.ValueOf(value); {
	case isPlain(value):
		return value, nil
	case v.Kind() == reflect.Bool:
		return v.Bool(), nil
	case v.Kind() == reflect.String:
		return v.String(), nil
	case v.CanInt() || v.CanUint() || v.CanFloat():
		return v.Convert(reflect.TypeFor[float64]()).Float(), nil
	case isTable:
		fields = append(numbered(reflect.ValueOf(table.Items())), table.Fields()...)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		fields = numbered(v)
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		for key, item := range v.Seq2() {
			fields = append(fields, plain.Field{Key: key.String(), Value: item.Interface()})
		}
	default:
		return nil, Refusal(fmt.Sprintf("a %T cannot be sent: send a number, a string, a bool, or a slice or map of them", value))
	}
	for i := range fields {
		var err error
		if fields[i].Value, err = fromGo(fields[i].Value); err != nil {
			return nil, err
		}
	}
	return plain.New(nil, fields), nil
}

func numbered(list reflect.Value) []plain.Field {
	fields := make([]plain.Field, list.Len())
	for i := range fields {
		fields[i] = plain.Field{Key: float64(i + 1), Value: list.Index(i).Interface()}
	}
	return fields
}
