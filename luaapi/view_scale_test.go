package luaapi_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi"
)

// runnerGCPercent is what cmd/runner sets.
const runnerGCPercent = 400

const enemySource = `local Enemy = { kind = "enemy%d", drops = { "coin", "gem" }, stats = { hp = 10, speed = %d } }
Enemy.__index = Enemy
local made = 0

function Enemy.new(x, y)
  made = made + 1
  return setmetatable({ x = x, y = y, hp = Enemy.stats.hp }, Enemy)
end

function Enemy:update(dt)
  self.x = (self.x + self.stats.speed * dt) %% 800
end

function Enemy:hit(damage)
  self.hp = math.max(0, self.hp - damage)
  return self.hp == 0 and self.drops[made %% #self.drops + 1]
end

function Enemy:draw()
  love.graphics.rectangle("fill", self.x, self.y, 8, 8)
end

return Enemy
`

// writeLargeGame makes one with a class in each file, and ten instances of each.
func writeLargeGame(t testing.TB, files int) (dir string, setSpeed func(int)) {
	dir = t.TempDir()
	write(t, filepath.Join(dir, "main.lua"), fmt.Sprintf(`
		local enemies = {}
		function love.load()
			for i = 1, %d do
				for n = 1, 10 do enemies[#enemies + 1] = require("enemies.enemy" .. i).new(n, i) end
			end
		end
		function love.update(dt)
			enemies[1]:update(dt)
			SPEED = enemies[1].stats.speed
		end
		function love.draw() enemies[1]:draw() end`, files-1))
	save := func(i, speed int) string {
		path := filepath.Join(dir, "enemies", fmt.Sprintf("enemy%d.lua", i))
		write(t, path, fmt.Sprintf(enemySource, i, speed))
		return path
	}
	for i, yesterday := 1, time.Now().AddDate(0, 0, -1); i < files; i++ {
		if err := os.Chtimes(save(i, 1), yesterday, yesterday); err != nil {
			t.Fatal(err)
		}
	}
	return dir, func(speed int) { save(1, speed) }
}

func TestAThousandReloadsLeaveNothingBehind(t *testing.T) {
	dir, setSpeed := writeLargeGame(t, 3)
	write(t, filepath.Join(dir, "conf.lua"), "TICK = coroutine.wrap(function() while true do coroutine.yield() end end) TICK() LOG = io.open('main.lua')")
	game := startGame(t, dir, luaapi.GameOptions{})
	type usage struct{ kilobytes, goroutines, descriptors int }
	speed := 1
	after := func(reloads int) usage {
		for range reloads {
			speed++
			setSpeed(speed)
			if got := game.do("reload", "wait 1", "eval SPEED"); got != fmt.Sprint(speed) {
				t.Fatalf("the speed is %s, want %d", got, speed)
			}
		}
		time.Sleep(50 * time.Millisecond) // for the last states' watchdogs
		runtime.GC()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		descriptors, _ := os.ReadDir("/proc/self/fd") // none where there is no such folder
		return usage{int(memory.HeapAlloc >> 10), runtime.NumGoroutine(), len(descriptors)}
	}
	early, late := after(20), after(1000)
	if t.Logf("%+v, then %+v", early, late); late.kilobytes > early.kilobytes+300 || late.goroutines > early.goroutines || late.descriptors > early.descriptors {
		t.Error("something grew")
	}
}

// watchGame runs a game in real time with the real watcher, and calls each between frames until it returns false.
func watchGame(t testing.TB, dir string, options luaapi.GameOptions, each func(L *lua.LState) bool) {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	var game *luaapi.Game
	options.SaveDir, options.BetweenFrames = t.TempDir(), func() {
		if ctx.Err() == nil && !each(game.State()) {
			stop()
		}
	}
	game, err := openMod(t, dir).NewGame(options)
	if err == nil {
		_, err = game.Run(ctx)
	}
	if err != nil || errors.Is(ctx.Err(), context.DeadlineExceeded) {
		t.Fatalf("the game ended with %v and %v", err, ctx.Err())
	}
}

func medianMilliseconds(took []time.Duration) float64 {
	slices.Sort(took)
	return float64(took[len(took)/2].Microseconds()) / 1000
}

// BenchmarkViewSaveToEffect times from writing a file until love.update has run with the edit, at 60 frames a second.
func BenchmarkViewSaveToEffect(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(runnerGCPercent))
	for _, files := range []int{100, 1000} {
		b.Run(fmt.Sprint(files, "-files"), func(b *testing.B) {
			dir, setSpeed := writeLargeGame(b, files)
			var took, reloading []time.Duration
			speed, saved := 1, make(chan time.Time, 1)
			notify := func(_ string, notice *luaapi.Notice) {
				if notice != nil {
					spent, _ := time.ParseDuration(strings.ReplaceAll(notice.Title[strings.LastIndex(notice.Title, " in ")+4:], " ", ""))
					reloading = append(reloading, spent)
				}
			}
			watchGame(b, dir, luaapi.GameOptions{Watch: true, Notify: notify}, func(L *lua.LState) bool {
				if L.GetGlobal("SPEED") != lua.LNumber(speed) {
					return true
				}
				if speed > 1 {
					took = append(took, time.Since(<-saved))
				}
				if speed++; len(took) < b.N {
					time.AfterFunc(time.Duration(50+speed%17)*time.Millisecond, func() { saved <- time.Now(); setSpeed(speed) })
				}
				return len(took) < b.N
			})
			b.ReportMetric(medianMilliseconds(took), "median-ms")
			b.ReportMetric(medianMilliseconds(reloading), "reloading-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkWatching compares a game of 100 files with and without it: the time to start, and that of a frame.
func BenchmarkWatching(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(runnerGCPercent))
	const frames = 5000
	dir, _ := writeLargeGame(b, 100)
	var start, frame [2][]time.Duration
	for b.Loop() {
		for i, watch := range []bool{false, true} {
			runtime.GC()
			began, count := time.Now(), 0
			watchGame(b, dir, luaapi.GameOptions{Watch: watch, Frames: frames}, func(*lua.LState) bool {
				if count++; count == 1 {
					start[i], began = append(start[i], time.Since(began)), time.Now()
				} else if count == frames {
					frame[i] = append(frame[i], time.Since(began))
				}
				return true
			})
		}
	}
	b.ReportMetric(medianMilliseconds(start[0]), "start-ms")
	b.ReportMetric(medianMilliseconds(start[1])/medianMilliseconds(start[0]), "start-ratio")
	b.ReportMetric(medianMilliseconds(frame[1])/medianMilliseconds(frame[0]), "frame-ratio")
	b.ReportMetric(0, "ns/op")
}
