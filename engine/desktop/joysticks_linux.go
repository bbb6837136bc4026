package desktop

import (
	"encoding/hex"
	"fmt"
	"math/big"
	"math/bits"
	"os"
	"path/filepath"
	"strings"
)

// From linux/input-event-codes.h.
const (
	absHat0X = 0x10
	absHat3Y = 0x17
)

func probeHats(guid string) int { return probeEvdev("/", guid) }

// probeEvdev asks sysfs about the devices that have the vendor and product of a GUID. A controller
// may be several, such as a pad and its motion sensors.
func probeEvdev(root, guid string) (hats int) {
	id, err := hex.DecodeString(guid)
	if err != nil || len(id) != 16 {
		return 0
	}
	vendor, product := fmt.Sprintf("%02x%02x", id[5], id[4]), fmt.Sprintf("%02x%02x", id[9], id[8])
	events, _ := filepath.Glob(filepath.Join(root, "sys/class/input/event*")) // the pattern is well formed
	for _, event := range events {
		attribute := func(name string) string {
			text, _ := os.ReadFile(filepath.Join(event, "device", name)) // a missing one matches nothing
			return strings.TrimSpace(string(text))
		}
		if attribute("id/vendor") == vendor && attribute("id/product") == product {
			hats = max(hats, countHats(bitmap(attribute("capabilities/abs"))))
		}
	}
	return hats
}

// bitmap reads the kernel's hexadecimal words, the highest of which comes first.
func bitmap(text string) *big.Int {
	all := new(big.Int)
	for word := range strings.FieldsSeq(text) {
		if value, ok := new(big.Int).SetString(word, 16); ok {
			all.Or(all.Lsh(all, bits.UintSize), value)
		}
	}
	return all
}

func countHats(axes *big.Int) (hats int) {
	for x := absHat0X; x < absHat3Y; x += 2 {
		hats += int(axes.Bit(x) | axes.Bit(x+1))
	}
	return hats
}
