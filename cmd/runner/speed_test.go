package main

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/sim"
	"hotdeck/internal/testenv"
)

// buildRunner builds the binary that users get, with its PGO profile.
func buildRunner(b *testing.B) string {
	b.Helper()
	runner := filepath.Join(b.TempDir(), "runner.exe")
	if output, err := exec.Command("go", "build", "-o", runner, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return runner
}

// measure returns what a program prints and its CPU seconds, on all threads and start-up included.
func measure(b *testing.B, program string, args ...string) ([]byte, float64) {
	b.Helper()
	command := exec.Command(program, args...)
	output, err := command.Output()
	if err != nil {
		b.Fatalf("%s %v: %v", program, args, err)
	}
	return output, (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkBesideLua51 runs each workload as a game's main.lua and then under lua5.1, and reports
// the median ratios of their CPU times, with the geometric mean.
func BenchmarkBesideLua51(b *testing.B) {
	reference, runner := testenv.Need(b, "lua5.1"), buildRunner(b)
	ratios := map[string][]float64{}
	for b.Loop() {
		for _, workload := range workloads() {
			got, ours := measure(b, runner, asGame(b, workload)...)
			want, theirs := measure(b, reference, workload)
			if !bytes.Equal(got, want) {
				b.Fatalf("%s printed %q, want %q", workload, got, want)
			}
			name := strings.TrimSuffix(filepath.Base(workload), ".lua")
			ratios[name] = append(ratios[name], ours/theirs)
		}
	}
	logSum := 0.0
	for name, measured := range ratios {
		b.ReportMetric(median(measured), name)
		logSum += math.Log(median(measured))
	}
	b.ReportMetric(math.Exp(logSum/float64(len(ratios))), "geomean")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkActions reports the bundled games' actions per CPU-second, with each run's setup and final hash.
func BenchmarkActions(b *testing.B) {
	runner := buildRunner(b)
	for _, load := range []struct{ mod, bot, runs string }{
		{"balatro-like", "random", "3000"}, {"balatro-like", "smart", "30"}, {"duel", "random", "500"},
	} {
		b.Run(load.mod+"/"+load.bot, func(b *testing.B) {
			var rates []float64
			for b.Loop() {
				output, seconds := measure(b, runner, "sim", load.mod, "--json", "--jobs", "1", "--bot", load.bot, "--runs", load.runs)
				rates = append(rates, float64(simReport(b, output).Actions)/seconds)
			}
			b.ReportMetric(median(rates), "actions/s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkSmartRuns times 1,000 runs of the poker game's smart bot on two jobs.
func BenchmarkSmartRuns(b *testing.B) {
	runner := buildRunner(b)
	for b.Loop() {
		output, seconds := measure(b, runner, "sim", "balatro-like", "--json", "--jobs", "2", "--bot", "smart", "--runs", "1000")
		result := simReport(b, output)
		b.ReportMetric(seconds, "cpu-s")
		b.ReportMetric(100*float64(result.Wins[0])/float64(result.Runs), "%won")
	}
}

func simReport(b *testing.B, output []byte) (result sim.Report) {
	b.Helper()
	if err := json.Unmarshal(output, &result); err != nil {
		b.Fatal(err)
	}
	return result
}

// BenchmarkProfile is the work that default.pgo is tuned for: plain Lua, bots and a window's frames.
// To make the profile again, in this folder:
//
//	go test -trimpath -pgo off -run '^$' -bench Profile -benchtime 3x -cpuprofile default.pgo
func BenchmarkProfile(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	commands := [][]string{
		{"sim", "balatro-like", "--jobs", "1", "--runs", "1000"},
		{"sim", "balatro-like", "--jobs", "1", "--runs", "30", "--bot", "smart"},
		{"sim", "duel", "--jobs", "1", "--runs", "200"},
		{"sim", "doudizhu", "--jobs", "1", "--runs", "1500", "--set", "bidding=false"},
		{"sim", "tetris", "--jobs", "1", "--runs", "10", "--bot", "smart", "--set", "mode=sprint"},
		{"balatro-like", "--headless", "--frames", "300", "--seed", "1", "--save-dir", b.TempDir()},
		{"testdata/bench/sprites", "--headless", "--frames", "100"},
	}
	for _, workload := range workloads() {
		commands = append(commands, asGame(b, workload))
	}
	for b.Loop() {
		for _, args := range commands {
			if status := execute(args, &console{stdout: io.Discard, stderr: os.Stderr}); status != 0 {
				b.Fatalf("%v ended with status %d", args, status)
			}
		}
	}
}

func workloads() []string {
	files, _ := filepath.Glob("testdata/bench/*.lua") // the pattern is well formed
	return files
}

// asGame returns the arguments that run a Lua file as a game's main.lua.
func asGame(b *testing.B, file string) []string {
	b.Helper()
	game := b.TempDir()
	source, err := os.ReadFile(file)
	if err == nil {
		err = os.WriteFile(filepath.Join(game, "main.lua"), source, 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
	return []string{game, "--headless", "--frames", "0"}
}
