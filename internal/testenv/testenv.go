// Package testenv finds the outside programs that some tests need.
package testenv

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Need returns the path of a program. Without it the test is skipped, or fails when CI is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		missing(t, program)
	}
	return path
}

// NeedFile is Need for an installed file that is not a program.
func NeedFile(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, path)
	}
	return path
}

func missing(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must not skip this test", name)
	}
	t.Skipf("%s is not installed", name)
}

// Display starts an X server that lasts as long as the test, and returns its DISPLAY value.
func Display(t testing.TB) string {
	t.Helper()
	server := exec.Command(Need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	announcement, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // unlike a kill, lets it remove its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}
