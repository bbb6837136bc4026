package luaapi_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
	"hotdeck/mods"
)

// copyBundled returns a folder that holds an editable copy of a bundled mod.
func copyBundled(t testing.TB, name string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my 模组")
	files, err := fs.Sub(mods.Bundled, name)
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// replace edits a file, as a modder would.
func replace(t testing.TB, path, old, edited string) {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(source), old) {
		t.Fatalf("%s has no %q to edit: %v", path, old, err)
	}
	write(t, path, strings.Replace(string(source), old, edited, 1))
}

func openMod(t testing.TB, location string) *luaapi.Mod {
	t.Helper()
	mod, err := luaapi.Open(location, luaapi.Options{Bundled: mods.Bundled})
	if err != nil {
		t.Fatal(err)
	}
	return mod
}

func encode(t testing.TB, m *match.Match) string {
	t.Helper()
	encoded, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func openSession(t testing.TB, location string, options luaapi.SessionOptions) *luaapi.Session {
	t.Helper()
	session, err := openMod(t, location).NewSession(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

func send(t testing.TB, session *luaapi.Session, name string, choice plain.Value) {
	t.Helper()
	if err := session.Send(match.Action{Name: name, Choice: choice}); err != nil {
		t.Fatal(err)
	}
}

func view(t testing.TB, session *luaapi.Session) *match.View {
	t.Helper()
	view, err := session.Match().View(luaapi.PlayerSeat)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func zone(t testing.TB, session *luaapi.Session, name string) []*plain.Table {
	t.Helper()
	for _, zone := range view(t, session).Zones {
		if zone.Name == name {
			return zone.Cards
		}
	}
	t.Fatalf("there is no zone %q", name)
	return nil
}
