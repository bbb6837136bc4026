package match

import "testing"

func TestAMatchWithNoHistoryHasNoDeeds(t *testing.T) {
	if deeds := new(Match).Deeds(); deeds != nil {
		t.Errorf("got %v", deeds)
	}
}
