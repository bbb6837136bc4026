//go:build !linux

package desktop

import (
	"encoding/hex"
	"strings"
)

// probeHats knows only XInput's controllers, whose GUIDs spell that name.
func probeHats(guid string) int {
	if strings.HasPrefix(guid, hex.EncodeToString([]byte("xinput"))) {
		return 1
	}
	return 0
}
