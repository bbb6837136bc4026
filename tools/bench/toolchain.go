package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	profilePath = "cmd/runner/default.pgo"
	// profileWork is the one Benchmark function that measures nothing.
	profileWork = "Profile"
)

// toolchain builds each package's tests once, and runs their benchmarks.
type toolchain struct {
	root, scratch string
	optimised     bool              // by the runner's profile, as it is unless GOFLAGS has a say
	built         map[string]string // by folder
	progress      io.Writer
}

func newToolchain(progress io.Writer) (*toolchain, error) {
	root, err := moduleRoot()
	if err != nil {
		return nil, err
	}
	flags, err := exec.Command("go", "env", "GOFLAGS").Output()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "hotdeck-bench")
	return &toolchain{root, scratch, !strings.Contains(string(flags), "-pgo=off"), map[string]string{}, progress}, err
}

func (t *toolchain) close() { _ = os.RemoveAll(t.scratch) } // the system clears what is left

func (t *toolchain) run(folder, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir = filepath.Join(t.root, folder)
	// The collector is set as the runner sets it, and without CI a missing peer is a skip.
	command.Env = append(command.Environ(), "GOGC=400", "CI=")
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %s: %w\n%s", filepath.Base(program), strings.Join(args, " "), err, output)
	}
	return string(output), err
}

func (t *toolchain) build(folder string, flags ...string) (string, error) {
	if t.built[folder] == "" {
		fmt.Fprintf(t.progress, "building ./%s\n", folder)
		tests := filepath.Join(t.scratch, filepath.Base(folder)+".test.exe")
		if _, err := t.run(folder, "go", append([]string{"test", "-c", "-vet=off", "-o", tests}, flags...)...); err != nil {
			return "", err
		}
		t.built[folder] = tests
	}
	return t.built[folder], nil
}

func (t *toolchain) measure(b benchmark) (output, error) {
	var flags []string
	if t.optimised {
		flags = append(flags, "-pgo="+filepath.Join(t.root, profilePath))
	}
	tests, err := t.build(b.folder, flags...)
	if err != nil {
		return "", err
	}
	text, err := t.run(b.folder, tests, benchFlags(b.name, b.count)...)
	return output(text), err
}

func benchFlags(name string, count int) []string {
	pattern := "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
	return []string{"-test.run=^$", "-test.v", "-test.bench=" + pattern, fmt.Sprintf("-test.benchtime=%dx", count)}
}

// makeProfile leaves the old profile in place unless the whole workload runs.
func (t *toolchain) makeProfile() error {
	tests, err := t.build(runner, "-trimpath", "-pgo=off") // or the profile would name this machine's folders
	if err != nil {
		return err
	}
	fmt.Fprintln(t.progress, "profiling, for about a minute")
	made := filepath.Join(t.scratch, "cpu.pprof")
	if _, err := t.run(runner, tests, append(benchFlags(profileWork, 2), "-test.cpuprofile="+made)...); err != nil {
		return err
	}
	profile, err := os.ReadFile(made)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(t.root, profilePath), profile, 0o666)
}
