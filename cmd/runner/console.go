package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/internal/terminal"
	"hotdeck/luaapi"
)

// console is the streams that a command reads and writes.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	program        string // a packed game's name, which messages have in place of the runner's
}

// say writes one of the runner's own messages, which may quote a mod.
func (c *console) say(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if rest, signed := strings.CutPrefix(message, "runner: "); signed && c.program != "" {
		message = c.program + ": " + rest
	}
	fmt.Fprintln(c.stderr, report.Printable(message))
}

// print writes a line of a command's result, which may quote a mod.
func (c *console) print(format string, args ...any) {
	fmt.Fprintln(c.stdout, report.Printable(fmt.Sprintf(format, args...)))
}

func (c *console) printColumns(rows [][]string) {
	for _, line := range terminal.Columns(rows) {
		c.print("%s", line)
	}
}

func (c *console) printJSON(result any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// notifier prints notices to the terminal, where howToPress stands in for each button.
func (c *console) notifier(howToPress func(luaapi.Button) string) func(string, *luaapi.Notice) {
	return func(_ string, notice *luaapi.Notice) {
		if notice == nil {
			return
		}
		if notice.Level != luaapi.Error {
			c.say("%s", notice.Title)
		}
		for _, line := range notice.Lines {
			if line.Code {
				line.Text = "    " + line.Text
			}
			c.say("%s", line.Text)
		}
		if notice.Level == luaapi.Error {
			c.say("%s", notice.Title)
		}
		for _, button := range notice.Buttons {
			c.say("%s: %s.", button.Label, howToPress(button))
		}
	}
}

func readLines(input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(input)
		scanner.Buffer(nil, math.MaxInt) // or a long line would pass for the end of the input
		for scanner.Scan() {
			lines <- strings.TrimPrefix(scanner.Text(), "\ufeff")
		}
	}()
	return lines
}

func isTerminal(input io.Reader) bool {
	file, ok := input.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
