package dialect_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"hotdeck/luaapi/internal/dialect"
)

var luaFrame = regexp.MustCompile(`\n\t(\S+\.lua:\d+):`)

// places lists the files and lines of a traceback.
func places(traceback string) string {
	var found []string
	for _, match := range luaFrame.FindAllStringSubmatch(traceback, -1) {
		found = append(found, match[1])
	}
	return strings.Join(found, " ")
}

func TestTracebacksReachTheFailingLine(t *testing.T) {
	files := map[string]string{
		"lib/bad.lua":   "local function f()\nlocal _ = missing.x end\nf()",
		"lib/outer.lua": "\n\n\nrequire 'lib.bad'",
		"lib/task.lua":  "return function()\ncoroutine.yield()\nerror('late') end",
	}
	const task = "local co = coroutine.wrap(require 'lib.task') co()\n"
	for source, want := range map[string]string{
		"require 'lib.outer'": "lib/bad.lua:2 lib/bad.lua:3 lib/outer.lua:4 main.lua:1",
		task + "co()":         "lib/task.lua:3 main.lua:2",

		"print(xpcall(require, debug.traceback, 'lib.outer'))":                                                            "lib/bad.lua:2 lib/bad.lua:3 lib/outer.lua:4 main.lua:1",
		task + "print(xpcall(function()\nco() end, debug.traceback))":                                                     "lib/task.lua:3 main.lua:3 main.lua:2",
		"pcall(function()\nprint(xpcall(via, debug.traceback, error)) end)":                                               "main.lua:2 main.lua:1",
		"coroutine.wrap(function()\npcall(function()\nprint(debug.traceback()) end) end)()":                               "main.lua:3 main.lua:2 main.lua:3",
		"local co = coroutine.create(function()\nrequire 'lib.bad' end)\ncoroutine.resume(co) print(debug.traceback(co))": "lib/bad.lua:2 lib/bad.lua:3 main.lua:2 main.lua:3",
		// A caught error starts afresh where it is raised again.
		"print(xpcall(function() local _, e = pcall(raise)\nerror(e) end, debug.traceback))": "main.lua:2 main.lua:1",
	} {
		h := newBoundHost(t)
		h.files = files
		if failure, ok := errors.AsType[*dialect.Error](h.run(source)); ok {
			h.out.WriteString(failure.Traceback)
		}
		if got := places(h.out.String()); got != want {
			t.Errorf("%s\n got %s\nwant %s\n%s", source, got, want, &h.out)
		}
	}
}
