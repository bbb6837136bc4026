package desktop

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

// namedKey is a place on the keyboard, with LÖVE's name for it.
type namedKey struct {
	key  ebiten.Key
	name string
}

// inLayout names the key by what it types in the player's layout, where LÖVE has such a name.
// The digits keep theirs, although some layouts need Shift to type them.
func (k namedKey) inLayout() string {
	if len(k.name) == 1 && (k.name < "0" || k.name > "9") || k.key == ebiten.KeyIntlBackslash {
		if typed := strings.ToLower(ebiten.KeyName(k.key)); input.IsKey(typed) {
			return typed
		}
	}
	return input.USKeyAt(k.name)
}

// KeyAt implements input.Desktop.
func (w *Window) KeyAt(scancode string) string {
	key := input.USKeyAt(scancode)
	if i := slices.IndexFunc(keyboard, func(k namedKey) bool { return k.name == scancode }); i >= 0 {
		w.ifOpen(func() { key = keyboard[i].inLayout() })
	}
	return key
}

// keyboard lists every key, modifiers first so that they are down before the keys they modify.
var keyboard = func() []namedKey {
	keys := []namedKey{
		{ebiten.KeyShiftLeft, "lshift"}, {ebiten.KeyShiftRight, "rshift"},
		{ebiten.KeyControlLeft, "lctrl"}, {ebiten.KeyControlRight, "rctrl"},
		{ebiten.KeyAltLeft, "lalt"}, {ebiten.KeyAltRight, "ralt"},
		{ebiten.KeyMetaLeft, "lgui"}, {ebiten.KeyMetaRight, "rgui"},
		{ebiten.KeyEnter, "return"}, {ebiten.KeyContextMenu, "application"},
		{ebiten.KeyBackquote, "`"}, {ebiten.KeyMinus, "-"}, {ebiten.KeyEqual, "="},
		{ebiten.KeyBracketLeft, "["}, {ebiten.KeyBracketRight, "]"}, {ebiten.KeyBackslash, `\`},
		{ebiten.KeySemicolon, ";"}, {ebiten.KeyQuote, "'"}, {ebiten.KeyIntlBackslash, "nonusbackslash"},
		{ebiten.KeyComma, ","}, {ebiten.KeyPeriod, "."}, {ebiten.KeySlash, "/"},
		{ebiten.KeyNumpadAdd, "kp+"}, {ebiten.KeyNumpadSubtract, "kp-"}, {ebiten.KeyNumpadMultiply, "kp*"},
		{ebiten.KeyNumpadDivide, "kp/"}, {ebiten.KeyNumpadDecimal, "kp."}, {ebiten.KeyNumpadEqual, "kp="},
	}
	// Ebitengine's names for the rest differ only in these prefixes.
	rename := strings.NewReplacer("arrow", "", "digit", "", "numpad", "kp")
	for key := range ebiten.KeyMax + 1 {
		listed := slices.ContainsFunc(keys, func(k namedKey) bool { return k.key == key })
		if name := rename.Replace(strings.ToLower(key.String())); !listed && input.IsScancode(name) {
			keys = append(keys, namedKey{key, name})
		}
	}
	return keys
}()
