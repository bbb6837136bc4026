package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/saves"
	"hotdeck/internal/testenv"
)

func tallyArgs(saveDir string, frames int, more ...string) []string {
	return append([]string{"testdata/tally", "--headless", "--save-dir", saveDir, "--frames", strconv.Itoa(frames)}, more...)
}

// savedCount continues the tally in a new process, which must have nothing to report.
func savedCount(t *testing.T, saveDir string) int {
	t.Helper()
	output, err := exec.Command("runner", tallyArgs(saveDir, 0, "--continue")...).CombinedOutput()
	count, notNumber := strconv.Atoi(strings.TrimSpace(string(output)))
	if err != nil || notNumber != nil {
		t.Fatalf("continuing gave %v:\n%s", err, output)
	}
	return count
}

func tally(t *testing.T, saveDir string, frames int, more ...string) {
	t.Helper()
	if output, err := exec.Command("runner", tallyArgs(saveDir, frames, more...)...).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, output)
	}
}

// killAfter kills a tally that is playing flat out, and returns the last count that it showed.
func killAfter(t *testing.T, saveDir string, delay time.Duration) (shown int) {
	t.Helper()
	runner := exec.CommandContext(t.Context(), "runner", tallyArgs(saveDir, 1e9, "--continue")...)
	output, err := runner.StdoutPipe()
	if err == nil {
		err = runner.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(output)
	first, _ := lines.ReadString('\n') // with none, there is no count below
	time.AfterFunc(delay, func() { _ = runner.Process.Kill() })
	rest, _ := io.ReadAll(lines)
	_ = runner.Wait() // it was killed
	counts := strings.Fields("none " + first + string(rest))
	if shown, err = strconv.Atoi(counts[len(counts)-1]); err != nil {
		t.Fatal(err)
	}
	return shown
}

func TestAKillLosesAtMostTheLastAction(t *testing.T) {
	t.Parallel()
	const kills, longest = 20, 40 * time.Millisecond
	saveDir, moments := t.TempDir(), random.New("kill", "")
	tally(t, saveDir, 1)
	for range kills {
		shown := killAfter(t, saveDir, time.Duration(moments.Below(int(longest))))
		if saved := savedCount(t, saveDir); saved < shown-1 || saved > shown+1 {
			t.Fatalf("it was killed at %d, and continues at %d", shown, saved)
		}
	}
	if savedCount(t, saveDir) == 1 {
		t.Error("no action was saved")
	}
}

func TestRunnersShareASaveFolder(t *testing.T) {
	t.Parallel()
	const frames = 60
	saveDir, names := t.TempDir(), []string{"a", "b", "c"}
	var runners sync.WaitGroup
	for _, name := range names {
		runners.Go(func() { tally(t, saveDir, frames, "--", name) })
	}
	if runners.Wait(); savedCount(t, saveDir) != frames {
		t.Error("the saved match is not one that was played to the end")
	}
	content, _ := os.ReadFile(filepath.Join(saveDir, "profile.json")) // decoding fails without it
	profile, err := saves.DecodeProfile(content, 1)
	if seen, _ := profile.Data.Get("seen").(*plain.Table); err != nil || seen.Size() != frames*len(names) {
		t.Errorf("the profile has %d of %d discoveries: %v", seen.Size(), frames*len(names), err)
	}
}

func TestAFullDiskIsReportedOnceAndCostsNoSave(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process has no limit on the size of a file here")
	}
	saveDir := t.TempDir()
	tally(t, saveDir, 3)
	full := append([]string{"-c", `ulimit -f 0 && exec runner "$@"`, "sh"}, tallyArgs(saveDir, 20, "--continue")...)
	output, err := exec.Command(testenv.Need(t, "sh"), full...).CombinedOutput()
	if err != nil || strings.Count(string(output), "The game cannot be saved") != 1 || !strings.Contains(string(output), "\n23\n") {
		t.Errorf("%v:\n%s", err, output)
	}
	if drafts, _ := filepath.Glob(filepath.Join(saveDir, ".*.tmp")); savedCount(t, saveDir) != 3 || len(drafts) > 0 {
		t.Errorf("the save has changed, or these were left: %v", drafts)
	}
}
