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

// BenchmarkBesideLua runs each workload as a game's main.lua and then under another Lua, and reports
// the median ratios of their CPU times, with the geometric mean.
func BenchmarkBesideLua(b *testing.B) {
	for _, peer := range []string{"lua5.1", "luajit"} {
		b.Run(peer, func(b *testing.B) { besideLua(b, testenv.Need(b, peer), buildRunner(b)) })
	}
}

func besideLua(b *testing.B, peer, runner string) {
	ratios := map[string][]float64{}
	for b.Loop() {
		for _, workload := range workloads() {
			got, ours := measure(b, runner, asGame(b, workload)...)
			want, theirs := measure(b, peer, workload)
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

// botLoads are simulations of a second or two each.
var botLoads = []struct{ name, args string }{
	{"poker-random", "balatro-like --runs 1000"},
	{"poker-smart", "balatro-like --runs 10 --bot smart"},
	{"duel", "duel --runs 500"},
	{"doudizhu-random", "doudizhu --runs 1000 --set bidding=false"},
	{"doudizhu-smart", "doudizhu --runs 50 --bot smart --set bidding=false"},
	{"tetris-random", "tetris --runs 100"},
	{"tetris-smart", "tetris --runs 10 --bot smart --set mode=sprint"},
	{"tetris-pentomino", "tetris --runs 10 --bot smart --set mode=sprint --set ruleset=pentomino"},
	{"tiles", "tiles --runs 100 --set level=2"},
}

func simArguments(load string) []string { return strings.Fields("sim --json --jobs 1 " + load) }

// BenchmarkBots reports what a simulation does in a CPU-second, with start-up and each run's setup and final hash.
func BenchmarkBots(b *testing.B) {
	runner := buildRunner(b)
	for _, load := range botLoads {
		b.Run(load.name, func(b *testing.B) {
			var result sim.Report // the same each time
			var took []float64
			for b.Loop() {
				output, seconds := measure(b, runner, simArguments(load.args)...)
				result, took = simReport(b, output), append(took, seconds)
			}
			if result.Ticks > 0 {
				b.ReportMetric(float64(result.Ticks)/result.Rate/median(took), "x-real-time")
			}
			b.ReportMetric(float64(result.Actions)/median(took), "actions/s")
			b.ReportMetric(float64(result.Runs)/median(took), "games/s")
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
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
}

func simReport(b *testing.B, output []byte) (result sim.Report) {
	b.Helper()
	if err := json.Unmarshal(output, &result); err != nil {
		b.Fatal(err)
	}
	return result
}

// BenchmarkProfile is the work that default.pgo is tuned for: plain Lua, drawing, and each game's bots and view.
// "go run ./tools/bench -profile" makes the profile from it.
func BenchmarkProfile(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	var commands [][]string
	for _, load := range botLoads {
		commands = append(commands, simArguments(load.args))
	}
	for _, drawing := range []string{"sprites", "text", "shapes"} {
		commands = append(commands, []string{"testdata/bench/" + drawing, "--headless", "--frames", "120"})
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
		for _, game := range bundledGames {
			g := startBotGame(b, game)
			g.play(15 * 60)
			g.stop()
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
