package main

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestWatchedTestsRunAtEachSave(t *testing.T) {
	t.Parallel()
	const passing = `require "hotdeck.test"("it holds", function(t) t:equal(require "answer", 42) end)`
	dir := writeFiles(t, t.TempDir(), map[string]string{
		"base/mod.lua":           `return { id = "base", version = "1.0.0", api = 1 }`,
		"base/answer.lua":        "return 42",
		"extra/mod.lua":          "return {",
		"extra/tests/a_test.lua": passing,
	})
	save := func(name, content string) { writeFiles(t, dir, map[string]string{name: content}) }
	watching := startParty(t, "test", filepath.Join(dir, "extra"), "--watch")
	watching.says(`(?s)mod\.lua:1: .*Waiting for a save`)

	save("extra/mod.lua", `return { id = "extra", version = "1.0.0", api = 1, depends = { base = "*" } }`)
	watching.prints(`1 passed, 0 failed`)
	save("extra/tests/new/b_test.lua", "local =")
	watching.prints(`1 passed, 1 failed`)
	save("extra/tests/new/b_test.lua", passing)
	watching.prints(`2 passed, 0 failed`)
	save("base/answer.lua", "return 41")
	watching.prints(`(?s)got 41, want 42.*0 passed, 2 failed`)

	if runtime.GOOS != "windows" { // which cannot send the signal
		check(t, watching.command.Process.Signal(os.Interrupt))
		watching.finish(0)
	}
}
