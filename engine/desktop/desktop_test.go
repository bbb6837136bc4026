package desktop

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

func TestEveryKeyHasOneName(t *testing.T) {
	names := map[ebiten.Key][]string{}
	for _, k := range keyboard {
		names[k.key] = append(names[k.key], k.name)
	}
	for key := range ebiten.KeyAlt { // from there on, each stands for two keys
		if len(names[key]) != 1 || !input.IsKey(names[key][0]) {
			t.Errorf("%v is named %q", key, names[key])
		}
	}
}

func TestThePlayerCanAlwaysClose(t *testing.T) {
	at := func(seconds int64) time.Time { return time.Unix(seconds, 0) }
	var stuck, refusing closeRequests
	if stuck.ask(at(0)); stuck.overdue(at(1)) || !stuck.overdue(at(2)) {
		t.Error("an unread request should be overdue after a second")
	}
	for _, second := range []int64{0, 1, 10, 11, 12} {
		refusing.ask(at(second))
		refusing.unread = false
		if got := refusing.overdue(at(second + 5)); got != (second == 12) {
			t.Errorf("after the request at %d s, overdue is %v", second, got)
		}
	}
}
