//go:build !linux

package desktop

import (
	"encoding/hex"
	"strings"
)

// probeJoystick knows only XInput's controllers, whose GUIDs spell that name.
func probeJoystick(guid string) joystickTraits {
	if strings.HasPrefix(guid, hex.EncodeToString([]byte("xinput"))) {
		return joystickTraits{hats: 1, rumble: true}
	}
	return joystickTraits{}
}
