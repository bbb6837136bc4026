package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
)

// Tweak is a patch of one value, made from outside the mods.
type Tweak struct {
	// Listing is the place of its definition among the Listings.
	Listing int

	setting  string // ID.KEY=VALUE
	kind, id string
	path     []any
	value    lua.LValue // a number, a boolean or a string, which belong to no Lua state
}

// ParseTweak reads ID.KEY=VALUE. The key is of the definition's config, or else one of its fields.
// Where kinds share the id, KIND/ID tells them apart.
func (r *Rules) ParseTweak(setting string) (*Tweak, error) {
	target, typed, _ := strings.Cut(setting, "=")
	name, key, _ := strings.Cut(target, ".")
	kindID, name, hasKind := strings.Cut(name, "/")
	if !hasKind {
		kindID, name = "", kindID
	}
	d, err := r.find(name, kindID)
	switch {
	case err == nil:
	case kindID == "" && len(r.byName[name]) > 0:
		return nil, fmt.Errorf("%w, as in %s/%s", err, r.byName[name][0].kind.id, target)
	case name == "state":
		return nil, errors.New("the game's state is made by its setup: have that read an option, and sweep the option")
	default:
		return nil, err
	}
	tweak := &Tweak{Listing: slices.Index(r.definitions, d), setting: setting, kind: d.kind.id, id: d.id, path: []any{"config"}}
	for part := range strings.SplitSeq(strings.TrimPrefix(key, "config."), ".") {
		if within, isTable := valueAt(d.table, tweak.path).(*lua.LTable); isTable && within.Len() > 0 {
			return nil, fmt.Errorf("%s goes into a list, whose items cannot be swept: edit a copy of the mod, and use --against", target)
		}
		tweak.path = append(tweak.path, part)
	}
	now := valueAt(d.table, tweak.path)
	if _, isField := d.kind.fields[key]; isField && now == lua.LNil {
		tweak.path, now = []any{key}, d.field(key)
	}
	if now == lua.LNil {
		known := slices.Concat(names(d.config), slices.DeleteFunc(sortedKeys(d.kind.fields), func(name string) bool {
			return d.field(name).Type() != lua.LTNumber
		}))
		return nil, fmt.Errorf("%s has no %q in its config%s", d.title, key, report.Hint(key, known))
	}
	if tweak.value, err = parseLike(now, typed); err != nil {
		return nil, fmt.Errorf("%s %w", target, err)
	}
	return tweak, nil
}

func parseLike(now lua.LValue, typed string) (lua.LValue, error) {
	switch now.(type) {
	case lua.LString:
		return lua.LString(typed), nil
	case lua.LBool:
		if typed != "true" && typed != "false" {
			return nil, fmt.Errorf("must be true or false, not %q", typed)
		}
		return lua.LBool(typed == "true"), nil
	case lua.LNumber:
		number, err := strconv.ParseFloat(typed, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, fmt.Errorf("must be a number, not %q", typed)
		}
		return lua.LNumber(number), nil
	}
	return nil, fmt.Errorf("is a %s: only a number, a boolean or a string can be given", now.Type())
}

// applyTweak comes after the mods' own patches.
func (l *loader) applyTweak(t *Tweak) {
	if t == nil {
		return
	}
	value := t.value
	for _, key := range slices.Backward(t.path) {
		table := l.state.L.NewTable()
		table.RawSetString(key.(string), value)
		value = table
	}
	patch := value.(*lua.LTable)
	patch.RawSetString("id", lua.LString(t.id))
	patch.RawSetString("kind", lua.LString(t.kind))
	l.applyPatch(&declaration{constructor: "patch", table: patch, file: "(sweep)", title: fmt.Sprintf("%s %q", t.kind, t.id)})
}

// String returns what ParseTweak read, or for nil "".
func (t *Tweak) String() string {
	if t == nil {
		return ""
	}
	return t.setting
}
