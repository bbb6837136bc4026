package desktop

import (
	"math/bits"
	"os"
	"testing"
	"testing/fstest"
)

func TestSysfsTellsOfHatsAndRumble(t *testing.T) {
	if bits.UintSize != 64 {
		t.Skip("the bitmaps are those of a 64-bit kernel")
	}
	files := fstest.MapFS{"dev/input/event1": {}}
	for event, device := range map[string][4]string{
		"event1": {"045e", "028e", "3003f", "107030000 0"},
		"event2": {"045e", "028e", "3f", "0"},
		"event3": {"054c", "05c4", "f0003", "107030000 0"}, // whose device cannot be opened
	} {
		for i, name := range []string{"id/vendor", "id/product", "capabilities/abs", "capabilities/ff"} {
			files["sys/class/input/"+event+"/device/"+name] = &fstest.MapFile{Data: []byte(device[i] + "\n")}
		}
	}
	root := t.TempDir()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	for guid, want := range map[string]joystickTraits{
		"030000005e0400008e02000014010000": {hats: 1, rumble: true},
		"030000004c050000c405000011010000": {hats: 2},
		"03000000aaaa0000bbbb000011010000": {},
		"":                                 {},
	} {
		if got := probeEvdev(root, guid); got != want {
			t.Errorf("%q: got %+v, want %+v", guid, got, want)
		}
	}
}
