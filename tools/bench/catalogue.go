package main

import "slices"

const (
	runner  = "cmd/runner"
	host    = "luaapi"
	dialect = "luaapi/internal/dialect"
	love    = "luaapi/internal/love"
)

const (
	byWorkload = "{geomean} times: strings {strings}, sort {sort}, grid {grid}, particles {particles}, events {events}, oop {oop}"
	besideLove = "{ratio} times: {runner-ms} ms against {love-ms}"
	replies    = "{median-ms} ms, and {p99-ms} at the 99th percentile; {actions/s} actions a second; {MiB/match} MiB a match"
	duration   = "{µs} µs"
)

type section struct {
	title      string
	benchmarks []benchmark
}

// sections has every figure of docs/performance.md, in its order.
var sections = []section{
	{"Beside LÖVE and Lua", []benchmark{
		{folder: runner, name: "BesideLua/lua5.1", count: 3, figures: []figure{
			{label: "CPU time against `lua5.1`", text: byWorkload, goal: atMost(3.5)},
		}},
		{folder: runner, name: "BesideLua/luajit", count: 3, figures: []figure{
			{label: "CPU time against `luajit`", text: byWorkload},
		}},
		{folder: runner, name: "BesideLove", count: 3, figures: []figure{
			{"sprites", "A frame of 5,000 sprites against `love`", besideLove, atMost(4)},
			{part: "text", label: "A frame of text against `love`", text: besideLove},
			{part: "shapes", label: "A frame of shapes against `love`", text: besideLove},
			{part: "start", label: "Launch to first frame against `love`", text: besideLove},
		}},
	}},
	{"Reloading", []benchmark{
		{folder: host, name: "SaveToEffect", count: 100, figures: []figure{
			{label: "Save to effect, for a joker", text: "{median-ms} ms", goal: atMost(60)},
		}},
		{folder: host, name: "ViewSaveToEffect", count: 21, figures: []figure{
			{"100-files", "Save to effect, in a plain game of 100 files", "{median-ms} ms, of which {reloading-ms} reload", atMost(60)},
			{part: "1000-files", label: "Save to effect, in one of 1,000 files", text: "{median-ms} ms, of which {reloading-ms} reload"},
		}},
		{folder: "engine/watch", name: "SaveToBatch", count: 41, figures: []figure{
			{label: "Of each, the wait for the save to end", text: "{median-ms} ms"},
		}},
		{folder: host, name: "Watching", count: 41, figures: []figure{
			{label: "Start-up with watching against without", text: "{start-ratio} times, on a start of {start-ms} ms", goal: atMost(1.2)},
			{label: "A frame with watching against without", text: "{frame-ratio} times"},
		}},
	}},
	{"Frames", []benchmark{
		frame("PokerFrame", "A frame of poker, while five jokers score", 6),
		frame("TetrisFrame", "A frame of Tetris, at five pieces a second", 4),
		frame("TilesFrame", "A frame of tiles, with 234 of them", 4),
		{folder: host, name: "Autosave", count: 200, figures: []figure{
			{label: "A poker action with autosave", text: "{saved-ms} ms, against {unsaved-ms} without; on the disk after {on-disk-ms}"},
		}},
		{folder: love, name: "Draw", count: 10_000, figures: []figure{
			{label: "Go allocations in a draw call, of any kind", text: "{allocs/op}", goal: atMost(0)},
		}},
	}},
	{"Bots and servers", []benchmark{
		{folder: runner, name: "Bots", count: 3, figures: []figure{
			{"poker-random", "Poker, `random`", "{actions/s} actions per CPU-second", atLeast(5000)},
			{part: "poker-smart", label: "Poker, `smart`", text: "{actions/s} actions per CPU-second"},
			{"duel", "Duel, `random`", "{actions/s} actions per CPU-second", atLeast(20_000)},
			{"doudizhu-random", "Dou Dizhu without bidding, `random`", "{games/s} games per CPU-second", atLeast(700)},
			{part: "doudizhu-smart", label: "Dou Dizhu without bidding, `smart`", text: "{games/s} games per CPU-second"},
			{"tetris-random", "Tetris, `random`", "{x-real-time} times real time", atLeast(300)},
			{"tetris-smart", "Tetris sprint, `smart`", "{x-real-time} times real time", atLeast(300)},
			{"tetris-pentomino", "Tetris sprint with pentominoes, `smart`", "{x-real-time} times real time", atLeast(300)},
			{part: "tiles", label: "Tiles at level 2, `random`", text: "{actions/s} actions per CPU-second"},
		}},
		{folder: runner, name: "SmartRuns", count: 1, long: true, figures: []figure{
			{label: "1,000 poker runs by `smart`, on two cores", text: "{s} s; it wins {%won}%", goal: atMost(120)},
		}},
		{folder: runner, name: "SimCores", count: 3, figures: []figure{
			{"balatro-like", "Two cores against one, for poker", "{x-one-core} times; {x-one-job} against `--jobs 1` on two", atLeast(1.7)},
			{"duel", "Two cores against one, for the duel", "{x-one-core} times; {x-one-job} against `--jobs 1` on two", atLeast(1.7)},
		}},
		{folder: "engine/server", name: "Matches/paced", count: 1, long: true, figures: []figure{
			{label: "A reply among 200 matches, each at an action a second", text: replies},
		}},
		{folder: "engine/server", name: "Matches/flat-out", count: 1, figures: []figure{
			{label: "A reply among 200 matches, flat out", text: replies},
		}},
	}},
	{"Memory", []benchmark{
		hour("balatro-like", "poker"),
		hour("duel", "the duel"),
		hour("doudizhu", "Dou Dizhu"),
		hour("tetris", "Tetris"),
		hour("endless", "one game of Tetris"),
		hour("tiles", "tiles"),
		{folder: runner, name: "SimMemory", count: 1, figures: []figure{
			{label: "Peak of `sim` at 10,000 poker runs against 1,000", text: "{x} times: {MiB-at-10000} MiB against {MiB-at-1000}"},
		}},
	}},
	{"Parts", []benchmark{
		{folder: host, name: "Signal", count: 200, figures: []figure{
			{label: "A signal among 10,000 objects against 100", text: "{ratio-for-100x-objects} times"},
			{label: "A signal to 100 listeners against 10", text: "{ratio-for-10x-listeners} times"},
		}},
		{folder: dialect, name: "Growth", count: 10, figures: []figure{
			{part: "gsub", label: "`gsub` at ten times the size", text: "{times} times"},
			{part: "concat", label: "`table.concat` at ten times the size", text: "{times} times"},
			{part: "sort", label: "`table.sort` at ten times the size", text: "{times} times"},
			{part: "drain", label: "Emptying a list of ten times the size", text: "{times} times"},
		}},
		{folder: dialect, name: "Profiler", count: 20, figures: []figure{
			{label: "Short calls with the profiler on against off", text: "{on/off} times"},
		}},
		{folder: dialect, name: "New", count: 500, figures: []figure{{label: "A new Lua state", text: duration}}},
		{folder: dialect, name: "Call1", count: 100_000, figures: []figure{
			{part: "empty", label: "A call from Go into Lua", text: duration},
			{part: "caught", label: "The same, with an error that `pcall` catches", text: duration},
			{part: "coroutine", label: "The same, with a coroutine made and run", text: duration},
		}},
		{folder: host, name: "Fork", count: 1000, figures: []figure{
			{part: "setup", label: "Setting up a match of 52 cards", text: duration},
			{part: "fork", label: "Forking it for a bot", text: duration},
		}},
		{folder: love, name: "NewFont", count: 200, figures: []figure{{label: "`newFont` of a face that is in use", text: duration}}},
		{folder: "engine/glsl", name: "Translate", count: 200, figures: []figure{
			{part: "afresh", label: "Translating a shader", text: duration},
		}},
		{folder: "engine/sound", name: "Load", count: 50, figures: []figure{
			{part: "stereo-44100.ogg/static", label: "Loading a short Ogg file whole", text: duration},
			{part: "stereo-44100.ogg/stream", label: "Opening it as a stream", text: duration},
		}},
	}},
}

var benchmarks = func() (all []benchmark) {
	for _, s := range sections {
		all = slices.Concat(all, s.benchmarks)
	}
	return all
}()

func frame(name, label string, most float64) benchmark {
	return benchmark{folder: runner, name: name, count: 3, figures: []figure{{label: label, text: "{ms/frame} ms", goal: atMost(most)}}}
}

func hour(part, game string) benchmark {
	return benchmark{folder: runner, name: "Hour/" + part, count: 1, long: true, figures: []figure{{
		label: "An hour of " + game,
		text: "{early-MiB} → {late-MiB} MiB, and {most-MiB} at most; {early-goroutines} → {late-goroutines} goroutines; " +
			"{early-saves-KiB} → {late-saves-KiB} KiB saved. Actions {actions}, matches {matches}",
	}}}
}
