package random

import "testing"

func TestStreamIsSplitMix64(t *testing.T) {
	stream := Stream(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := stream.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestSeedAndPurposeBothMatter(t *testing.T) {
	seen := map[Stream]bool{New("a", "bc"): true, New("ab", "c"): true, New("a", "b"): true, New("b", "b"): true}
	if len(seen) != 4 {
		t.Errorf("got %d different streams of 4", len(seen))
	}
}

func TestShuffleGivesEveryOrderAlike(t *testing.T) {
	stream, counts := New("1", "test"), map[string]int{}
	for range 6000 {
		letters := []byte("abc")
		Shuffle(&stream, letters)
		counts[string(letters)]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 900 || count > 1100 {
			t.Errorf("%s came %d times of 6000, among %d orders", order, count, len(counts))
		}
	}
}
