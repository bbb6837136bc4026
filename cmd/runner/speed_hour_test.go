package main

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"sync"
	"testing"
)

var (
	hourMinutes = flag.Int("minutes", 60, "how many minutes of game time BenchmarkHour plays")
	hourHeaps   = flag.String("heaps", "", "a `folder` in which BenchmarkHour writes each minute's heap profile")
)

const framesAMinute = 60 * 60

// playerLoop has a file of testdata/bench/players play the game. That returns how many frames pass between its turns,
// and a function that takes one and says whether it made an "action" or began a "match".
const playerLoop = `eval do ` +
	`local every, turn = assert(loadstring(%q, "=player"))() ` +
	`local update, frames = love.update, 0 ` +
	`PLAYED = { action = 0, match = 1 } ` +
	`function love.update(dt) ` +
	`  update(dt) frames = frames + 1 ` +
	`  local did = frames %% every == 0 and turn(frames / every) ` +
	`  if did then PLAYED[did] = PLAYED[did] + 1 end ` +
	`end end
`

var bundledGames = []string{"balatro-like", "duel", "doudizhu", "tetris", "tiles"}

// botPlay returns the arguments and the first line of a script by which a bot plays a bundled game through its view.
func botPlay(t testing.TB, game, saves string) (args []string, script string) {
	t.Helper()
	player, err := os.ReadFile("testdata/bench/players/" + game + ".lua")
	check(t, err)
	args = []string{game, "--headless", "--script", "-", "--save-dir", saves}
	if game == "duel" {
		args = append(args, "--players", "1") // in place of its start screen
	}
	return args, fmt.Sprintf(playerLoop, player)
}

// botGame is a bundled game that a bot plays in this process, as far as it is told to.
type botGame struct {
	testing.TB
	script           io.Writer
	output           *bufio.Reader
	stderr           bytes.Buffer
	saves            string
	stop             func()
	actions, matches int
}

func startBotGame(t testing.TB, game string, flags ...string) *botGame {
	t.Helper()
	stdin, script, err := os.Pipe()
	check(t, err)
	output, stdout := io.Pipe()
	g := &botGame{TB: t, script: script, output: bufio.NewReader(output), saves: t.TempDir()}
	args, start := botPlay(t, game, g.saves)
	go func() {
		status := execute(append(args, flags...), &console{stdin: stdin, stdout: stdout, stderr: &g.stderr})
		stdout.CloseWithError(fmt.Errorf("the game ended with status %d: %s", status, &g.stderr))
	}()
	g.stop = sync.OnceFunc(func() {
		check(t, script.Close())
		_, _ = io.Copy(io.Discard, output) // until it has ended
		check(t, stdin.Close())
	})
	t.Cleanup(g.stop)
	_, err = io.WriteString(script, start)
	check(t, err)
	return g
}

// play fails if the bot does nothing in so many frames.
func (g *botGame) play(frames int) {
	g.Helper()
	before := g.actions
	_, err := fmt.Fprintf(g.script, "wait %d\neval PLAYED.action, PLAYED.match\n", frames)
	check(g, err)
	_, err = fmt.Fscanln(g.output, &g.actions, &g.matches)
	if check(g, err); g.actions == before {
		g.Fatalf("the bot is stuck after %d actions in %d matches", g.actions, g.matches)
	}
}

func liveMiB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools and finalizers take two
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func folderKiB(t testing.TB, folder string) (size float64) {
	t.Helper()
	check(t, filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() { // a save under way may have renamed it
			size += float64(info.Size()) / 1024
		}
		return nil
	}))
	return size
}

// BenchmarkHour has a bot play each game through its view for an hour of game time, with saves, replays and the workbench,
// and reports what is held a sixth of the way in and at the end. "endless" is a single game of Tetris.
func BenchmarkHour(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	for _, game := range bundledGames {
		b.Run(game, func(b *testing.B) { playHour(b, startBotGame(b, game)) })
	}
	b.Run("endless", func(b *testing.B) {
		g := startBotGame(b, "tetris", "--with", "testdata/bench/endless", "--set", "mode=endless")
		if playHour(b, g); g.matches > 1 {
			b.Errorf("the bot lost %d games", g.matches-1)
		}
	})
}

func playHour(b *testing.B, g *botGame) {
	var heaps []float64
	for minute := 1; minute <= *hourMinutes; minute++ {
		g.play(framesAMinute)
		heaps = append(heaps, liveMiB())
		if when := map[int]string{max(1, *hourMinutes/6): "early", *hourMinutes: "late"}[minute]; when != "" {
			b.ReportMetric(heaps[minute-1], when+"-MiB")
			b.ReportMetric(float64(runtime.NumGoroutine()), when+"-goroutines")
			b.ReportMetric(folderKiB(b, g.saves), when+"-saves-KiB")
		}
		if *hourHeaps != "" {
			var profile bytes.Buffer
			check(b, pprof.WriteHeapProfile(&profile))
			writeInto(b, *hourHeaps, fmt.Sprintf("%s-%02d.heap", filepath.Base(b.Name()), minute), profile.String())
		}
	}
	b.Logf("live MiB each minute: %.1f", heaps)
	b.ReportMetric(slices.Max(heaps), "most-MiB")
	b.ReportMetric(float64(g.actions), "actions")
	b.ReportMetric(float64(g.matches), "matches")
	b.ReportMetric(0, "ns/op")
}

func TestTheBenchmarksBotsPlayEachGame(t *testing.T) {
	for _, game := range bundledGames {
		frames := 120
		if game == "doudizhu" {
			frames = 600 // the deal and the others' bids come first
		}
		t.Run(game, func(t *testing.T) { startBotGame(t, game).play(frames) })
	}
}
