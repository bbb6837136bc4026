package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"hotdeck/engine/sim"
)

// startSim starts runner sim, and returns once the mod has printed so many lines.
func startSim(t *testing.T, dir string, lines int, args ...string) (*exec.Cmd, *bytes.Buffer) {
	t.Helper()
	command, stdout := exec.CommandContext(t.Context(), "runner", append([]string{"sim"}, args...)...), new(bytes.Buffer)
	command.Dir, command.Stdout = dir, stdout
	stderr, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	for printed := bufio.NewReader(stderr); err == nil && lines > 0; lines-- {
		_, err = printed.ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, stderr) }()
	return command, stdout
}

func interrupt(t *testing.T, command *exec.Cmd, signals ...os.Signal) {
	t.Helper()
	for _, signal := range signals {
		if err := command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
	if err := command.Wait(); command.ProcessState.ExitCode() != statusInterrupted {
		t.Fatalf("it ended with %v", err)
	}
}

func TestCtrlCKeepsTheFirstRuns(t *testing.T) {
	t.Parallel()
	dir, dice := t.TempDir(), diceGame(t)
	command, stdout := startSim(t, dir, 50, dice, "--runs", "100000000", "--set", "loud=true", "--jobs", "2",
		"--json", "--report", "page.html", "--csv", "partial.csv", "--shard", "1/1", "--out", "shard.json")
	interrupt(t, command, os.Interrupt)

	var partial sim.Report
	if err := json.Unmarshal(stdout.Bytes(), &partial); err != nil || !partial.Partial || partial.Runs == 0 || partial.Planned != 100_000_000 {
		t.Fatalf("%v in\n%s", err, stdout)
	}
	runs := strconv.Itoa(partial.Runs)
	if whole := simIn(t, dir, 0, dice, "--runs", runs, "--set", "loud=true", "--csv", "whole.csv"); !strings.Contains(whole, partial.Digest) {
		t.Errorf("the digest is not that of the first %s runs", runs)
	}
	last, _ := strings.CutPrefix(textOfFile(t, dir, "partial.csv"), textOfFile(t, dir, "whole.csv"))
	if strings.TrimLeft(last, ",") != "Partial: interrupted after "+runs+" of 100000000 runs.\n" {
		t.Errorf("the rows are not those of the first %s runs, and a note", runs)
	}
	if !strings.Contains(textOfFile(t, dir, "page.html"), "Partial: interrupted after "+runs) {
		t.Error("the page does not say that it is partial")
	}
	merge := exec.Command("runner", "sim", "--merge", filepath.Join(dir, "shard.json"))
	if said, _ := merge.CombinedOutput(); !bytes.Contains(said, []byte("shard.json: shard 1/1 was interrupted after "+runs)) {
		t.Errorf("the merge said: %s", said)
	}
}

func TestASecondInterruptGivesUpAndLeavesNoFile(t *testing.T) {
	t.Parallel()
	dir, out := t.TempDir(), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(diceGame(t))); err != nil {
		t.Fatal(err)
	}
	game := `bot { id = "slow", choose = function() print("thinking") while true do end end }` + textOfFile(t, dir, "game.lua")
	if err := os.WriteFile(filepath.Join(dir, "game.lua"), []byte(game), 0o644); err != nil {
		t.Fatal(err)
	}
	command, stdout := startSim(t, out, 1, dir, "--bot", "slow", "--jobs", "1", "--csv", "runs.csv")
	interrupt(t, command, os.Interrupt, syscall.SIGTERM) // two alike could arrive as one
	if left, _ := os.ReadDir(out); len(left) > 0 || stdout.Len() > 0 {
		t.Errorf("it left %v, and printed %q", left, stdout)
	}
}

// timeSim returns the seconds and the peak memory in MiB of a simulation that may use so many cores.
func timeSim(b *testing.B, runner string, cores int, args ...string) (seconds, peak float64) {
	b.Helper()
	command := exec.Command(runner, append([]string{"sim"}, args...)...)
	command.Dir, command.Env = b.TempDir(), append(os.Environ(), "GOGC=", "GOMAXPROCS="+strconv.Itoa(cores))
	started := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return time.Since(started).Seconds(), float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}

// BenchmarkSimCores reports how many times faster two cores are than one, start-up included. One job on two cores is
// no measure of one core, as its collector has the other, so that ratio is given apart.
func BenchmarkSimCores(b *testing.B) {
	runner := buildRunner(b)
	for _, args := range [][]string{{"balatro-like", "--runs", "60", "--bot", "smart"}, {"duel", "--runs", "2000"}} {
		b.Run(args[0], func(b *testing.B) {
			var overOneCore, overOneJob []float64
			for b.Loop() {
				oneCore, _ := timeSim(b, runner, 1, args...)
				twoCores, _ := timeSim(b, runner, 2, args...)
				oneJob, _ := timeSim(b, runner, 2, append(args, "--jobs", "1")...)
				overOneCore, overOneJob = append(overOneCore, oneCore/twoCores), append(overOneJob, oneJob/twoCores)
			}
			b.ReportMetric(median(overOneCore), "x-one-core")
			b.ReportMetric(median(overOneJob), "x-one-job")
		})
	}
}

// BenchmarkSimMemory reports the peak resident memory at 1,000 runs and at 10,000, with a page and a CSV.
func BenchmarkSimMemory(b *testing.B) {
	runner := buildRunner(b)
	for b.Loop() {
		_, few := timeSim(b, runner, 2, "balatro-like", "--runs", "1000", "--report", "page.html", "--csv", "runs.csv")
		_, many := timeSim(b, runner, 2, "balatro-like", "--runs", "10000", "--report", "page.html", "--csv", "runs.csv")
		b.ReportMetric(few, "MiB-at-1000")
		b.ReportMetric(many, "MiB-at-10000")
		b.ReportMetric(many/few, "x")
	}
}
