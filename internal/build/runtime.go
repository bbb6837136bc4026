package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ErrNoGo means that the go command is not on the PATH.
var ErrNoGo = errors.New("there is no go command on the PATH: install Go from https://go.dev/dl/")

// Runtime compiles the target's runtime and returns the program. The same source, Go and flags give the same bytes.
//
// The program holds no commit, since any new file in a checkout would then change it. Flags for go build
// can overrule that, and GOFLAGS counts as it does for any build.
func (s Source) Runtime(ctx context.Context, t Target, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "hotdeck-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	program := filepath.Join(scratch, t.Program())
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program}, flags...)
	if _, err := s.Go(ctx, t, append(args, t.Package())...); err != nil {
		return nil, fmt.Errorf("building the runtime for %s: %w", t, err)
	}
	return os.ReadFile(program)
}

// WasmExec returns wasm_exec.js, which starts the web runtime, and must come from the Go that built it.
func (s Source) WasmExec(ctx context.Context) ([]byte, error) {
	root, err := s.Go(ctx, Web, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

// Go runs the go command in the source, for the target and without cgo, and returns what it printed.
func (s Source) Go(ctx context.Context, t Target, args ...string) (string, error) {
	program, err := exec.LookPath("go")
	if err != nil {
		return "", ErrNoGo
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stderr = s.Dir, &complaints
	// The oldest processors are named, so that a setting meant for this machine does not reach a player's.
	command.Env = append(command.Environ(),
		"GOOS="+t.OS, "GOARCH="+t.Arch, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0", "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}
