package input

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

var keyNames = slices.Sorted(strings.FieldsSeq(`
	a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9
	space ! " # $ % & ' ( ) * + , - . / : ; < = > ? @ [ \ ] ^ _ ` + "`" + `
	kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kp. kp, kp/ kp* kp- kp+ kpenter kp=
	up down right left home end pageup pagedown insert backspace tab clear return delete escape
	f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24
	numlock capslock scrolllock rshift lshift rctrl lctrl ralt lalt rgui lgui mode
	www mail calculator computer appsearch apphome appback appforward apprefresh appbookmarks
	pause help printscreen sysreq menu application power currencyunit undo cut copy paste find
	select execute stop again mute volumeup volumedown audionext audioprev audiostop audioplay
	audiomute mediaselect brightnessdown brightnessup eject sleep nonusbackslash unknown`))

// Names from other programs, which no rule of spelling would lead to LÖVE's.
var otherNames = map[string]string{
	"enter": "return", " ": "space", "esc": "escape", "shift": "lshift", "ctrl": "lctrl", "alt": "lalt",
}

// IsKey reports whether name is the name of a key.
func IsKey(name string) bool {
	_, found := slices.BinarySearch(keyNames, name)
	return found
}

// CheckKey refuses a name that no key has, and suggests the one that was meant.
func CheckKey(name string) error {
	if IsKey(name) {
		return nil
	}
	meant := strings.ToLower(name)
	if other, found := otherNames[meant]; found {
		meant = other
	}
	if IsKey(meant) {
		return fmt.Errorf("invalid key constant %q (did you mean %q?)", name, meant)
	}
	return fmt.Errorf("invalid key constant %q%s", name, report.Hint(meant, keyNames))
}
