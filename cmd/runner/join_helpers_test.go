package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// transcript is what a process has written so far.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// party is a runner at either end of a network match.
type party struct {
	*testing.T
	command        *exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr transcript
	ended          chan struct{}
	evals          int
}

func startParty(t *testing.T, args ...string) *party {
	t.Helper()
	p := &party{T: t, command: screen{t, os.Environ()}.command("runner", args...), ended: make(chan struct{})}
	p.command.Stdout, p.command.Stderr = &p.stdout, &p.stderr
	var err error
	p.stdin, err = p.command.StdinPipe()
	check(t, err)
	check(t, p.command.Start())
	go func() {
		defer close(p.ended)
		_ = p.command.Wait() // finish reads the status
	}()
	t.Cleanup(p.kill)
	return p
}

// hostGame starts a server, and returns it with its invitation.
func hostGame(t *testing.T, saveDir string, args ...string) (*party, string) {
	t.Helper()
	server := startParty(t, append([]string{"serve", "--save-dir", saveDir, "--seed", "7", "--bot-delay", "0s", "--no-watch"}, args...)...)
	return server, server.prints(`(\S+://\S+)\n`)
}

func (p *party) kill() {
	_ = p.command.Process.Kill() // it may have ended
	<-p.ended
}

// await waits for a pattern, and returns its last group.
func (p *party) await(in *transcript, pattern string) string {
	p.Helper()
	wanted := regexp.MustCompile(pattern)
	for ended := false; ; {
		if found := wanted.FindStringSubmatch(in.String()); found != nil {
			return found[len(found)-1]
		} else if ended {
			p.Fatalf("%v ended without %q:\n%s\n%s", p.command.Args, pattern, &p.stdout, &p.stderr)
		}
		select {
		case <-p.ended:
			ended = true
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (p *party) prints(pattern string) string { p.Helper(); return p.await(&p.stdout, pattern) }
func (p *party) says(pattern string)          { p.Helper(); p.await(&p.stderr, pattern) }

func (p *party) types(lines ...string) *party {
	fmt.Fprintln(p.stdin, strings.Join(lines, "\n"))
	return p
}

func (p *party) typesNoMore() *party {
	_ = p.stdin.Close() // it may have ended
	return p
}

// finish ends the input and waits for the process, which must exit with that status.
func (p *party) finish(status int) *party {
	p.Helper()
	<-p.typesNoMore().ended
	if got := p.command.ProcessState.ExitCode(); got != status {
		p.Fatalf("%v exited with %d, want %d:\n%s\n%s", p.command.Args, got, status, &p.stdout, &p.stderr)
	}
	return p
}

// eval returns the values of Lua expressions in a scripted window, with spaces between them.
func (p *party) eval(code string) string {
	p.Helper()
	p.evals++
	p.types(fmt.Sprintf(`eval "#%d", %s`, p.evals, code))
	return strings.ReplaceAll(p.prints(fmt.Sprintf(`#%d\t?(.*)\n`, p.evals)), "\t", " ")
}

func (p *party) shows(want, code string) {
	p.Helper()
	if got := p.eval(code); got != want {
		p.Fatalf("%s is %q, want %q\n%s", code, got, want, &p.stderr)
	}
}

// comesToShow lets frames pass until the expressions have those values.
func (p *party) comesToShow(want, code string) {
	p.Helper()
	for p.eval(code) != want {
		p.types("wait 1")
	}
}

// comesToSay lets frames pass until there is such a notice.
func (p *party) comesToSay(text string) {
	p.Helper()
	for !strings.Contains(p.stderr.String(), text) {
		p.types("wait 1").eval("nil")
	}
}
