package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"hotdeck/engine/plain"
)

// MaxDepth is how deep the tables of a choice or an argument may nest.
const MaxDepth = 32

// MaxName is how many characters of a player's name are kept.
const MaxName = 24

// ParseRequest reads a request strictly. A Hello may have keys of another version, so that the sender is told of that.
func ParseRequest(text []byte) (Request, error) {
	var r Request
	if err := json.Unmarshal(text, &r); err != nil || r.Hello != nil && r.Hello.Protocol != Version {
		return r, err
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(Request)); err != nil {
		return r, err
	}
	return r, r.Check()
}

// Check returns what is wrong with the request's shape.
func (r Request) Check() error {
	kinds := 0
	for _, has := range []bool{r.Hello != nil, r.Sit != nil, r.Act != nil, r.Query != nil, r.Auto, r.Start} {
		if has {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return errors.New("a request has one of hello, sit, act, query, auto and start")
	case r.Hello == nil && r.Sit == nil && r.ID < 1:
		return errors.New("the request needs an id above 0")
	case r.Act != nil && depth(r.Act.Choice.Value) > MaxDepth, r.Query != nil && depth(r.Query.Argument.Value) > MaxDepth:
		return fmt.Errorf("tables may nest %d deep", MaxDepth)
	}
	return nil
}

func depth(value plain.Value) (deepest int) {
	table, ok := value.(*plain.Table)
	if !ok {
		return 0
	}
	for _, item := range table.Items() {
		deepest = max(deepest, depth(item))
	}
	for _, field := range table.Fields() {
		deepest = max(deepest, depth(field.Value))
	}
	return deepest + 1
}

// CleanName returns a player's name as one short line, with nothing that a terminal would act on.
func CleanName(name string) string {
	kept := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "))
	return strings.TrimSpace(string(kept[:min(len(kept), MaxName)]))
}
