package input

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

// Most names are both a scancode and the key that a US keyboard has there. "thsousandsseparator" is as LÖVE spells it.
const (
	sharedNames = `
	a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9
	space ' , - . / ; = [ \ ] ` + "`" + `
	kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kp. kp, kp/ kp* kp- kp+ kpenter kp=
	up down right left home end pageup pagedown insert backspace tab clear return delete escape
	f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24
	numlock capslock scrolllock rshift lshift rctrl lctrl ralt lalt rgui lgui mode
	www mail calculator computer pause help printscreen sysreq menu application power undo cut copy paste find
	select execute stop again mute volumeup volumedown audionext audioprev audiostop audioplay
	audiomute mediaselect brightnessdown brightnessup eject sleep displayswitch kbdillumdown kbdillumtoggle kbdillumup
	alterase cancel clearagain oper out prior return2 separator currencyunit currencysubunit decimalseparator
	thsousandsseparator nonusbackslash unknown `
	onlyKeys      = `! " # $ % & ( ) * + : < > ? @ ^ _ appsearch apphome appback appforward appstop apprefresh appbookmarks`
	onlyScancodes = `acsearch achome acback acforward acstop acrefresh acbookmarks app1 app2 crsel exsel nonus#
	international1 international2 international3 international4 international5 international6 international7
	international8 international9 lang1 lang2 lang3 lang4 lang5 lang6 lang7 lang8 lang9
	kp! kp# kp% kp& kp&& kp( kp) kp+- kp00 kp000 kp: kp< kp=400 kp> kp@ kp{ kp| kp|| kp} kpa kpb kpc kpd kpe kpf
	kpbackspace kpbinary kpclear kpclearentry kpdecimal kphex kpmem* kpmem+ kpmem- kpmem/ kpmemclear kpmemrecall
	kpmemstore kpoctal kpower kptab kpxor`
)

// unknown is the name of a key or scancode that has no other.
const unknown = "unknown"

var (
	keyNames      = slices.Sorted(strings.FieldsSeq(sharedNames + onlyKeys))
	scancodeNames = slices.Sorted(strings.FieldsSeq(sharedNames + onlyScancodes))

	renamedKeys = map[string]string{
		"acsearch": "appsearch", "achome": "apphome", "acback": "appback", "acforward": "appforward", "acstop": "appstop",
		"acrefresh": "apprefresh", "acbookmarks": "appbookmarks", "nonus#": "#", "nonusbackslash": "<", "kp(": "(", "kp)": ")",
	}
)

// USKeyAt names the key that a US keyboard has at a scancode.
func USKeyAt(scancode string) string {
	if key, renamed := renamedKeys[scancode]; renamed {
		return key
	}
	if IsKey(scancode) {
		return scancode
	}
	return unknown
}

// ScancodeOf finds where a layout, such as USKeyAt, has a key.
func ScancodeOf(key string, layout func(scancode string) string) string {
	if key == unknown || IsScancode(key) && layout(key) == key {
		return key
	}
	for _, scancode := range scancodeNames {
		if layout(scancode) == key {
			return scancode
		}
	}
	return unknown
}

// IsScancode reports whether name is the name of a place on the keyboard.
func IsScancode(name string) bool {
	_, found := slices.BinarySearch(scancodeNames, name)
	return found
}

// CheckScancode is CheckKey for a scancode.
func CheckScancode(name string) error { return checkName("scancode", name, scancodeNames) }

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
func CheckKey(name string) error { return checkName("key constant", name, keyNames) }

func checkName(what, name string, sorted []string) error {
	if _, found := slices.BinarySearch(sorted, name); found {
		return nil
	}
	meant := strings.ToLower(name)
	if other, found := otherNames[meant]; found {
		meant = other
	}
	if slices.Contains(sorted, meant) {
		return fmt.Errorf("invalid %s %q (did you mean %q?)", what, name, meant)
	}
	return fmt.Errorf("invalid %s %q%s", what, name, report.Hint(meant, sorted))
}
