package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"hotdeck/internal/testenv"
)

// BenchmarkBesideLove runs each game under the runner and then under LÖVE, in a window, and reports
// the median milliseconds of each and of their ratio. The games time their own update and draw;
// "start" is timed from the launch until its first frame has been shown.
func BenchmarkBesideLove(b *testing.B) {
	love, runner := testenv.Need(b, "love"), buildRunner(b)
	env := append(os.Environ(), "DISPLAY="+testenv.Display(b), "XDG_DATA_HOME="+b.TempDir(), "SDL_AUDIODRIVER=dummy", "ALSOFT_DRIVERS=null")
	for _, game := range []string{"sprites", "text", "shapes", "start"} {
		b.Run(game, func(b *testing.B) {
			var ours, theirs, ratios []float64
			for b.Loop() {
				a, c := milliseconds(b, env, runner, game), milliseconds(b, env, love, game)
				ours, theirs, ratios = append(ours, a), append(theirs, c), append(ratios, a/c)
			}
			b.ReportMetric(median(ours), "runner-ms")
			b.ReportMetric(median(theirs), "love-ms")
			b.ReportMetric(median(ratios), "ratio")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// milliseconds returns the figure that a game prints, or else how long it took to print anything.
func milliseconds(b *testing.B, env []string, program, game string) float64 {
	command := exec.Command(program, "testdata/bench/"+game)
	command.Env = env
	stdout, err := command.StdoutPipe()
	check(b, err)
	started := time.Now()
	check(b, command.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	check(b, err)
	figure := time.Since(started).Seconds() * 1000
	_, _ = fmt.Sscanf(line, "%g ms", &figure) // "start" prints no figure
	_, _ = io.Copy(io.Discard, stdout)
	check(b, command.Wait())
	return figure
}
