package modfs

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAnEditThatKeepsAFilesSizeAndTimeIsRead(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path, files, long := filepath.Join(dir, "a.lua"), caseHints{folder(dir)}, time.Unix(1e9, 0)
	for _, want := range []string{"return 1", "return 2"} {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, long, long); err != nil {
			t.Fatal(err)
		}
		if want == "return 1" {
			time.Sleep(restTime + restTime/10) // or it would not be kept
		}
		for range 3 {
			got, err := ReadFile(files, "a.lua")
			if err != nil || string(got) != want {
				t.Fatalf("read %q, %v; want %q", got, err, want)
			}
			clear(got) // it is the caller's own
		}
	}
}
