package desktop

import (
	"os"
	"testing"
	"testing/fstest"
)

func TestSysfsTellsOfHats(t *testing.T) {
	files := fstest.MapFS{}
	for event, device := range map[string][3]string{
		"event1": {"045e", "028e", "3003f"},
		"event2": {"045e", "028e", "3f"},
		"event3": {"054c", "05c4", "f0003"},
	} {
		for i, name := range []string{"id/vendor", "id/product", "capabilities/abs"} {
			files["sys/class/input/"+event+"/device/"+name] = &fstest.MapFile{Data: []byte(device[i] + "\n")}
		}
	}
	root := t.TempDir()
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	for guid, want := range map[string]int{
		"030000005e0400008e02000014010000": 1,
		"030000004c050000c405000011010000": 2,
		"03000000aaaa0000bbbb000011010000": 0,
		"":                                 0,
	} {
		if got := probeEvdev(root, guid); got != want {
			t.Errorf("%q: got %d, want %d", guid, got, want)
		}
	}
}
