package luaapi_test

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"hotdeck/luaapi"
)

// BenchmarkSaveToEffect times from writing a joker's file to a view with its new text, through the
// real watcher and a loop that polls once a frame, as the window does.
func BenchmarkSaveToEffect(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(runnerGCPercent))
	dir := copyBundled(b, "balatro-like")
	file := filepath.Join(dir, "jokers", "spark.lua")
	source, err := os.ReadFile(file)
	if err != nil {
		b.Fatal(err)
	}
	session := openSession(b, dir, luaapi.SessionOptions{Watch: true, SaveDir: b.TempDir(), Match: luaapi.MatchOptions{Give: []string{"spark"}}})
	send(b, session, "select_blind", nil)

	frame := time.NewTicker(time.Second / 60)
	defer frame.Stop()
	var took []time.Duration
	for mult := 100; b.Loop(); mult++ {
		time.Sleep(time.Duration(mult%16) * time.Millisecond) // saves fall anywhere in a frame
		saved := time.Now()
		write(b, file, strings.Replace(string(source), "mult = 4", "mult = "+strconv.Itoa(mult), 1))
		for zone(b, session, "jokers")[0].Text("text") != "+"+strconv.Itoa(mult)+" Mult" {
			<-frame.C
			session.Poll()
		}
		took = append(took, time.Since(saved))
	}
	b.ReportMetric(medianMilliseconds(took), "median-ms")
}
