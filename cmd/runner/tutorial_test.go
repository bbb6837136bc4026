package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A step of the tutorial is a fenced block, or a comment that acts in the window as its prose tells the reader to.
var tutorialStep = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$|^<!-- (window)\n(.*?)^-->$")

// tutorialRuns stands in for the page's --runs. The figures of a simulation are then held only to their form.
const tutorialRuns = "4"

// reader follows the tutorial.
type reader struct {
	*testing.T
	window *party
}

func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	check(t, err)
	t.Chdir(t.TempDir())
	r, kinds := &reader{T: t}, map[string]func(*reader, string){
		"console": (*reader).runCommands, "lua": (*reader).save, "window": (*reader).useWindow,
		"sh": func(*reader, string) {}, // installs the runner, which this test is
	}
	for _, step := range tutorialStep.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1) {
		follow, known := kinds[step[1]+step[3]]
		if !known {
			t.Fatalf("this test cannot follow:\n%s", step[0])
		}
		follow(r, step[2]+step[4])
	}
	if _, err := os.Stat("report.html"); err != nil || r.window == nil {
		t.Fatalf("the tutorial must open a window and write a report: %v", err)
	}
	r.window.finish(0)
}

// save writes a file, whose first line is a comment with its path.
func (r *reader) save(source string) {
	name, _, _ := strings.Cut(strings.TrimPrefix(source, "-- "), "\n")
	writeFiles(r.T, ".", map[string]string{name: source})
	if r.window != nil {
		r.window.types("reload").eval("true")
	}
}

// useWindow sends script commands, except that "shows WANT: CODE" checks a Lua expression.
func (r *reader) useWindow(script string) {
	for line := range strings.Lines(script) {
		if expectation, ok := strings.CutPrefix(line, "shows "); ok {
			want, code, _ := strings.Cut(strings.TrimSpace(expectation), ": ")
			r.window.shows(want, code)
		} else {
			r.window.types(strings.Split(strings.TrimSpace(line), "; ")...)
		}
	}
}

// runCommands follows a transcript: "$ " starts a command, "> " is typed to it, and the rest is what it prints.
func (r *reader) runCommands(transcript string) {
	for _, entry := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		command, shown, _ := strings.Cut(entry+"\n", "\n")
		switch words := strings.Fields(command); {
		case words[0] == "cd":
			r.Chdir(filepath.FromSlash(words[1]))
		case words[0] != "runner":
			r.Fatalf("this test cannot run %q", command)
		case words[1] == ".":
			r.window = startParty(r.T, append(words[1:], "--headless", "--script", "-")...)
			r.window.eval("true") // it has loaded, so that what is saved next is an edit
		default:
			r.run(words[1:], shown)
		}
	}
}

func (r *reader) run(args []string, shown string) {
	runs := slices.Index(args, "--runs")
	if runs >= 0 {
		args[runs+1] = tutorialRuns
	}
	process, pattern := startParty(r.T, args...), ""
	for line := range strings.Lines(strings.TrimSpace(shown)) {
		line = strings.TrimSuffix(line, "\n")
		if typed, ok := strings.CutPrefix(line, "> "); ok {
			process.types(typed)
		} else {
			pattern += linePattern(line, runs >= 0)
		}
	}
	status := 0
	if strings.Contains(shown, "FAIL") {
		status = statusFailed
	}
	if got := process.finish(status).stdout.String(); !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
		r.Errorf("runner %s prints:\n%s\nbut the tutorial shows:\n%s", strings.Join(args, " "), got, shown)
	}
}

var tutorialFigure = regexp.MustCompile(` *(\\\+|-)?\d+(\\\.\d+)?%? *| {2,}`)

// linePattern matches a line of output, where "..." is any lines, or the rest of one.
func linePattern(line string, anyFigures bool) string {
	if strings.TrimSpace(line) == "..." {
		return `(?:.*\n)*`
	}
	line, cut := strings.CutSuffix(line, " ...")
	pattern := regexp.QuoteMeta(line)
	if anyFigures {
		pattern = tutorialFigure.ReplaceAllLiteralString(pattern, `[-+\d.% ]+`)
	}
	if cut {
		pattern += ".*"
	}
	return pattern + `\n`
}
