package main

import (
	"os"
	"os/exec"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFilesBehaveAsInLuaJIT(t *testing.T) {
	want, err := os.ReadFile("testdata/io/want.txt")
	if err != nil {
		t.Fatal(err)
	}
	got, err := exec.Command("runner", "testdata/io", "--headless", "--frames", "0", "--save-dir", t.TempDir()).CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("output (-want +got):\n%s", diff)
	}
}
