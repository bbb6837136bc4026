package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Chromium returns the command for a headless browser with an empty profile, which ends with the test at the latest.
// It asks nothing of the network but what its page does.
func Chromium(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + profileFolder(t),
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // as root it will not start otherwise
	}
	return exec.CommandContext(t.Context(), Need(t, "chromium"), append(flags, args...)...)
}

// profileFolder is not t.TempDir, which fails the test if one of the browser's last processes is still writing there.
func profileFolder(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "chromium")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
