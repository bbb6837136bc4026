package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
)

// pokerGlobals names the game's modules for a script's eval. rest() passes time without drawing, which is quicker.
const pokerGlobals = `eval machine, session, profile, rules = require "view.machine", require "view.session", require "view.profile", require "hotdeck.rules"
eval menus, felt, tutorial = require("view.screens.kit").screen, require "view.screen", require "view.tutorial"
eval function view() return session.me:view() end
eval function middle(id) local n = assert(menus:find(id) or felt:find(id), "no button " .. id) return n.x + n.w / 2, n.y + n.h / 2 end
eval function rest() for _ = 1, 6 do repeat love.update(0.1) until not (machine.in_run() and require("view.run").busy) end end`

// pokerWindow is the poker game in a headless runner, which takes its script a line at a time.
type pokerWindow struct {
	*testing.T
	runner *exec.Cmd
	script io.WriteCloser
	output *bufio.Scanner
}

func launchPoker(t *testing.T, mod, saveDir string, flags ...string) *pokerWindow {
	t.Helper()
	args := append([]string{mod, "--headless", "--script", "-", "--save-dir", saveDir}, flags...)
	w := &pokerWindow{T: t, runner: exec.CommandContext(t.Context(), "runner", args...)}
	output, err := w.runner.StdoutPipe()
	if err == nil {
		w.script, err = w.runner.StdinPipe()
	}
	if w.runner.Stderr = w.runner.Stdout; err == nil {
		err = w.runner.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.runner.Wait() }) // it was killed, or has been waited for
	w.output = bufio.NewScanner(output)
	w.do(pokerGlobals, "pad plug", "wait 1")
	return w
}

// openPokerMenu launches the game, skips the splash, and turns down the tutorial if that is offered.
func openPokerMenu(t *testing.T, saveDir string, flags ...string) *pokerWindow {
	t.Helper()
	w := launchPoker(t, "balatro-like", saveDir, flags...)
	if w.press("space"); w.eval("machine.top()") == "question" {
		w.click("no")
	}
	w.at("menu")
	return w
}

// do returns what was printed meanwhile, with single spaces between the words.
func (w *pokerWindow) do(commands ...string) string {
	w.Helper()
	const end = "<end>"
	fmt.Fprintf(w.script, "%s\neval %q\n", strings.Join(commands, "\n"), end)
	var lines []string
	for w.output.Scan() {
		if w.output.Text() == end {
			return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
		}
		lines = append(lines, w.output.Text())
	}
	w.Fatalf("the game ended at %.200q:\n%s", commands, strings.Join(lines, "\n"))
	return ""
}

func (w *pokerWindow) eval(lua string) string {
	w.Helper()
	return w.do("eval " + lua)
}

func (w *pokerWindow) is(lua, want string) {
	w.Helper()
	if got := w.eval(lua); got != want {
		w.Fatalf("%s is %q, want %q", lua, got, want)
	}
}

func (w *pokerWindow) at(screen string) {
	w.Helper()
	w.is("machine.top()", screen)
}

// input gives each of some words to a command, and lets the game come to rest after each.
func (w *pokerWindow) input(command, words string) {
	w.Helper()
	for word := range strings.FieldsSeq(words) {
		w.do(command+" "+word, "wait 2", "eval rest()")
	}
}

func (w *pokerWindow) press(keys string) {
	w.Helper()
	w.input("press", keys)
}

func (w *pokerWindow) pad(buttons string) {
	w.Helper()
	w.input("pad press", buttons)
}

func (w *pokerWindow) write(text string) {
	w.Helper()
	w.input("type", text)
}

func (w *pokerWindow) click(ids ...string) {
	w.Helper()
	for _, id := range ids {
		w.do("click "+w.eval(fmt.Sprintf("middle(%q)", id)), "wait 1", "eval rest()")
	}
}

// send acts in the match directly, to reach a place that a test is about.
func (w *pokerWindow) send(arguments string) {
	w.Helper()
	w.do("eval assert(session.me:send("+arguments+"))", "eval rest()")
}

func (w *pokerWindow) quit() {
	w.Helper()
	err := w.script.Close()
	for w.output.Scan() {
		w.Log(w.output.Text())
	}
	if err != nil || w.runner.Wait() != nil {
		w.Fatalf("the game did not end well: %v, %v", err, w.runner.ProcessState)
	}
}
