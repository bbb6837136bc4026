package pack

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/modfs"
	"hotdeck/internal/build"
)

// fakeProgram is an executable's real header, and no code.
func fakeProgram(system, arch string) []byte {
	var header []byte
	add := func(part any) { header = must(binary.Append(header, binary.LittleEndian, part)) }
	switch system {
	case "linux":
		add(elf.Header64{
			Ident: [16]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), 1}, Version: 1,
			Machine: uint16(map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}[arch]),
		})
	case "darwin":
		add(macho.FileHeader{Magic: macho.Magic64, Cpu: map[string]macho.Cpu{"amd64": macho.CpuAmd64, "arm64": macho.CpuArm64}[arch]})
	case "windows":
		add([64]byte{0: 'M', 1: 'Z', 0x3c: 64})
		add([]byte("PE\x00\x00"))
		add(pe.FileHeader{Machine: map[string]uint16{"amd64": pe.IMAGE_FILE_MACHINE_AMD64, "arm64": pe.IMAGE_FILE_MACHINE_ARM64}[arch]})
	}
	return append(header, make([]byte, 64)...)
}

func fakeRuntime(system, arch string) []byte {
	return append(fakeProgram(system, arch), runtimeMark...)
}

func fileOf(t *testing.T, data []byte) string {
	return filepath.Join(writeFiles(t.TempDir(), texts{"file": string(data)}), "file")
}

func tinyGame(t *testing.T, main string) *Game {
	return packFolder(writeFiles(t.TempDir()+"/tiny", texts{"main.lua": main}))
}

func TestTheRuntimeMarkNamesThePackVersion(t *testing.T) {
	if want := fmt.Sprintf(" %d;", modfs.PackVersion); !bytes.HasSuffix(runtimeMark, []byte(want)) {
		t.Errorf("%q does not end in %q", runtimeMark, want)
	}
}

func TestAnExecutableIsItsRuntimeAndOneGame(t *testing.T) {
	bare, first, second := fakeRuntime("windows", "arm64"), tinyGame(t, "-- 1"), tinyGame(t, "-- 2")
	var tarred bytes.Buffer
	compressed := gzip.NewWriter(&tarred)
	archive := tar.NewWriter(compressed)
	must(0, errors.Join(archive.AddFS(os.DirFS(writeFiles(t.TempDir(), texts{"top/runner.exe": string(bare)}))), archive.Close(), compressed.Close()))
	for name, from := range (texts{
		"an executable": fileOf(t, bare),
		"a packed game": fileOf(t, slices.Concat(bare, first.Archive)),
		"a zip":         fileOf(t, must(tree{"top/runner.exe": {data: bare}, "top/README.md": {}}.zip(""))),
		"a tar":         fileOf(t, tarred.Bytes()),
		"a folder":      writeFiles(t.TempDir(), texts{"runner.exe": string(bare)}),
		"several":       writeFiles(t.TempDir(), texts{"hotdeck-windows-amd64/runner.exe": "", "hotdeck-windows-arm64/runner.exe": string(bare)}),
	}) {
		out, err := second.Write(t.Context(), Windows, t.TempDir(), Runtime{Path: from, Arch: "arm64"})
		if err != nil || filepath.Base(out) != "tiny.exe" || !bytes.Equal(must(os.ReadFile(out)), slices.Concat(bare, second.Archive)) {
			t.Errorf("from %s, %s is wrong: %v", name, out, err)
		}
	}
}

func TestFind(t *testing.T) {
	bare, game := fakeRuntime("windows", "amd64"), tinyGame(t, "")
	for name, c := range map[string]struct{ file, want []byte }{
		"bare":     {slices.Concat(bare, []byte(archiveMark.comment(40))), nil},
		"packed":   {slices.Concat(bare, game.Archive), game.Archive},
		"signed":   {slices.Concat(bare, game.Archive, make([]byte, 9000)), game.Archive},
		"headless": {game.Archive[1:], nil},
	} {
		if got := must(Find(fileOf(t, c.file))); !bytes.Equal(got, c.want) {
			t.Errorf("%s: found %d bytes, want %d", name, len(got), len(c.want))
		}
	}
}

func TestAWrongRuntimeIsRefused(t *testing.T) {
	game, out := tinyGame(t, ""), t.TempDir()
	for want, from := range map[string]Runtime{
		"is for windows-amd64":     {Path: fileOf(t, fakeRuntime("windows", "amd64"))},
		"is for darwin-arm64":      {Path: fileOf(t, fakeRuntime("darwin", "arm64"))},
		"release for linux-arm64":  {Path: fileOf(t, fakeRuntime("linux", "amd64")), Arch: "arm64"},
		"is not a Hotdeck runtime": {Path: fileOf(t, fakeProgram("linux", "amd64"))},
		"is no executable":         {Path: fileOf(t, runtimeMark)},
		"has no runner":            {Path: t.TempDir()},
		"cannot read":              {Path: fileOf(t, []byte("PK cut short"))},
	} {
		_, err := game.Write(t.Context(), Linux, out, from)
		if _, refused := errors.AsType[Refusal](err); !refused {
			t.Errorf("%v is no refusal", err)
		}
		wantError(t, err, want)
	}
	if left := must(os.ReadDir(out)); len(left) > 0 {
		t.Errorf("%v was left", left)
	}
}

func TestWithNoRuntimeItSaysWhatIsNeeded(t *testing.T) {
	game, foreign := tinyGame(t, ""), Windows
	if runtime.GOOS == "windows" {
		foreign = Linux
	}
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	t.Setenv(build.SourceVariable, "")
	_, err := game.Write(t.Context(), foreign, "", Runtime{})
	for _, want := range []string{string(foreign) + "-amd64", "--runtime", build.SourceVariable, "install Go"} {
		wantError(t, err, want)
	}
}

func TestAnApp(t *testing.T) {
	var icon bytes.Buffer
	must(0, png.Encode(&icon, image.NewGray(image.Rect(0, 0, 32, 16))))
	game := packFolder(writeFiles(t.TempDir()+"/cats", texts{
		"main.lua": "", "icon.png": icon.String(),
		"conf.lua": `function love.conf(t) t.window.title, t.window.icon = "<猫> & \1 </string>", "icon.png" end`,
	}))
	bare := fakeRuntime("darwin", "arm64")
	from := Runtime{Path: fileOf(t, bare)}
	folder := must(game.Write(t.Context(), MacOS, t.TempDir()+"/Cats.app", from))
	zipped := must(game.Write(t.Context(), MacOS, t.TempDir()+"/cats.zip", from))
	for _, app := range []fs.FS{os.DirFS(folder), must(fs.Sub(unzipped(must(os.ReadFile(zipped))), "cats.app"))} {
		var list struct {
			Strings []string `xml:"dict>string"`
		}
		must(0, xml.Unmarshal(must(fs.ReadFile(app, "Contents/Info.plist")), &list))
		for _, want := range []string{"<猫> & \uFFFD </string>", "game", "hotdeck.game.cats", "icon.icns"} {
			if !slices.Contains(list.Strings, want) {
				t.Errorf("Info.plist lacks %q: %q", want, list.Strings)
			}
		}
		if !bytes.Equal(must(fs.ReadFile(app, "Contents/MacOS/game")), bare) {
			t.Error("the program was changed, which voids its signature")
		}
		if mode := must(fs.Stat(app, "Contents/MacOS/game")).Mode(); mode&0o100 == 0 && runtime.GOOS != "windows" {
			t.Errorf("the program's mode is %v", mode)
		}
		icns := must(fs.ReadFile(app, "Contents/Resources/icon.icns"))
		if size := must(png.DecodeConfig(bytes.NewReader(icns[16:]))); size.Width != 256 || int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
			t.Errorf("the icon is %d wide, and starts % x", size.Width, icns[:16])
		}
		if !strings.Contains(string(must(fs.ReadFile(app, "Contents/Resources/"+noticesFile))), "gopher-lua") {
			t.Error("the notices lack the runtime's")
		}
	}
	if !bytes.Equal(must(Find(folder+"/Contents/MacOS/game")), game.Archive) {
		t.Error("the program does not find its game")
	}
}

func TestOnlyAnEarlierOutputIsReplaced(t *testing.T) {
	first, second, from := tinyGame(t, "-- 1"), tinyGame(t, "-- 2"), Runtime{Path: fileOf(t, fakeRuntime("darwin", "amd64"))}
	holder := must(tree{"a.love": {data: first.Archive}}.zip("a person's own"))
	theirs := texts{"own.love": "PK", "holder.zip": string(holder), "Own.app/Contents/Info.plist": "mine", "file.app": "mine"}
	dir := writeFiles(t.TempDir(), theirs)
	for out, target := range map[string]Target{"own.love": Love, "holder.zip": MacOS, "Own.app": MacOS, "file.app": MacOS} {
		_, err := first.Write(t.Context(), target, filepath.Join(dir, out), from)
		wantError(t, err, "is there already")
	}
	for _, game := range []*Game{first, second} {
		for out, target := range map[string]Target{"new/a.love": Love, "A.app": MacOS, "a.zip": MacOS} {
			must(game.Write(t.Context(), target, filepath.Join(dir, out), from))
		}
		if game == first {
			theirs["A.app/notes.txt"] = "mine"
			writeFiles(dir, theirs)
		}
	}
	theirs["new/a.love"], theirs["A.app/Contents/Resources/game.love"] = string(second.Archive), string(second.Archive)
	for name, want := range theirs {
		if string(must(os.ReadFile(filepath.Join(dir, name)))) != want {
			t.Errorf("%s is not as it should be", name)
		}
	}
	if drafts := slices.Concat(must(filepath.Glob(dir+"/.*")), must(filepath.Glob(dir+"/*/.*"))); len(drafts) > 0 {
		t.Errorf("%v was left", drafts)
	}
}
