package love

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestDamagedZipIsNamed(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	member, err := writer.CreateHeader(&zip.FileHeader{Name: "m.lua"})
	if err == nil {
		_, err = member.Write([]byte("return 'sound'"))
	}
	if err = errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	h, _ := boot(t)
	h.state.L.SetGlobal("ZIP", lua.LString(archive.String()))
	const damaged = `in bad.zip, the archive is damaged at "m.lua"; download or pack it again`
	const prelude = `local fs = love.filesystem fs.write("bad.zip", (ZIP:gsub("sound", "wrong"))) assert(fs.mount("bad.zip", "z")) `
	for code, want := range map[string]string{
		`for size = 0, #ZIP - 1 do assert(not fs.mount(fs.newFileData(ZIP:sub(1, size), "a.zip"), "a")) end return "refused"`: "refused",
		`fs.write("cut.zip", ZIP, 60) return select(2, fs.mount("cut.zip", "c"))`:                                             "Could not mount cut.zip: it is damaged",
		`return select(2, fs.read("z/m.lua"))`:                                                                                "Could not open file z/m.lua. " + damaged,
		`return select(2, fs.load("z/m.lua"))`:                                                                                "Could not open file z/m.lua. " + damaged,
		`return select(2, pcall(fs.lines, "z/m.lua"))`:                                                                        "Could not open file z/m.lua. " + damaged,
		`return select(2, pcall(g.newImage, "z/m.lua"))`:                                                                      "Could not open file z/m.lua. " + damaged,
		`return select(2, io.open("z/m.lua"))`:                                                                                "z/m.lua: " + damaged,
		`local t = spawn("require 'z.m'") t:wait() return t:getError()`:                                                       "cannot read module 'z.m': " + damaged,
	} {
		h.wantThreaded(t, prelude+code, want)
	}
}

func TestSaveFolder(t *testing.T) {
	for _, home := range []string{"XDG_DATA_HOME", "HOME", "AppData"} {
		t.Setenv(home, t.TempDir())
	}
	h, _ := boot(t)
	h.options.SaveDir = ""
	h.useIdentity(defaultIdentity("my.game.love"))
	dir := h.layout().save.Dir()
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Base(dir) != "my_game" {
		t.Errorf("before a write, %s: %v", dir, err)
	}
	h.wantThreaded(t, `return love.filesystem.write("note", "hi")`, "true")
	if content, err := os.ReadFile(filepath.Join(dir, "note")); string(content) != "hi" {
		t.Errorf("after a write: %q, %v", content, err)
	}
	h.wantThreaded(t, `return package.searchpath("main", "?.txt;./?.lua")`, "./main.lua")
}

func TestOnlyAFusedGameMountsTheFolderAroundIt(t *testing.T) {
	around := t.TempDir()
	if err := os.WriteFile(filepath.Join(around, "beside"), []byte("here"), 0o600); err != nil {
		t.Fatal(err)
	}
	for argument, want := range map[string]string{"--fused": "true true here false", "other": "false false nil false"} {
		h, _ := boot(t, argument)
		h.options.Dir = filepath.Join(around, "game.love")
		h.wantThreaded(t, `
			local fs = love.filesystem
			local base = fs.getSourceBaseDirectory()
			return ("%s %s %s %s"):format(fs.isFused(), fs.mount(base, "b"), fs.read("b/beside"), fs.mount(base .. "/..", "up"))`, want)
	}
}
