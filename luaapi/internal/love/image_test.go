package love

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func readImageFixture(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(specDir, "images", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// imageLoader gives a function that loads a file as a game does, and returns its pixels' bytes.
func imageLoader(t *testing.T) func(name string, file []byte) (string, error) {
	h, _ := boot(t)
	load, err := h.do(`return function(name, file) return love.image.newImageData(love.filesystem.newFileData(file, name)):getString() end`)
	if err != nil {
		t.Fatal(err)
	}
	return func(name string, file []byte) (string, error) {
		pixels, err := h.state.Call1(load, lua.LString(name), lua.LString(file))
		if err != nil {
			return "", err
		}
		return pixels.String(), nil
	}
}

func TestDamagedImagesAreErrorsThatNameTheFile(t *testing.T) {
	load, dice := imageLoader(t), rand.New(rand.NewPCG(1, 2))
	paths, err := filepath.Glob(specDir + "/images/*.???")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no images: %v", err)
	}
	for _, path := range paths {
		name := filepath.Base(path)
		file := readImageFixture(t, name)
		named := func(err error) bool { return err != nil && strings.Contains(err.Error(), "Could not load "+name+": ") }
		for size := 1; size < len(file); size++ {
			if _, err := load(name, file[:size]); !named(err) {
				t.Fatalf("%s cut to %d of %d bytes: %v", name, size, len(file), err)
			}
		}
		for range 40 {
			spoilt, at := bytes.Clone(file), dice.IntN(len(file))
			spoilt[at] ^= byte(1 + dice.IntN(255))
			// Only a PNG has checksums. In the others, a wrong byte may be just another colour.
			if _, err := load(name, spoilt); !named(err) && (err != nil || hasExtension(name, ".png")) {
				t.Fatalf("%s with byte %d as %#x: %v", name, at, spoilt[at], err)
			}
		}
	}
}

func TestHugeImagesAreRefusedBeforeDecoding(t *testing.T) {
	const side = 9000
	load := imageLoader(t)
	for name, enlarge := range map[string]func([]byte){
		"rgba8.png": func(file []byte) {
			binary.BigEndian.PutUint64(file[16:], side<<32|side)
			binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		},
		"chroma2x2.jpg": func(file []byte) {
			binary.BigEndian.PutUint32(file[bytes.Index(file, []byte("\xff\xc0"))+5:], side<<16|side)
		},
		"plain24.bmp": func(file []byte) { binary.LittleEndian.PutUint64(file[18:], side<<32|side) },
		"runs.tga":    func(file []byte) { binary.LittleEndian.PutUint32(file[12:], side<<16|side) },
	} {
		file := readImageFixture(t, name)
		enlarge(file)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := load(name, file)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), name+": a size of 9000x9000 is not possible") {
			t.Errorf("%s: %v", name, err)
		}
		if taken := after.TotalAlloc - before.TotalAlloc; taken > side*side/8 {
			t.Errorf("%s took %d bytes", name, taken)
		}
	}
}

// LÖVE 11.4 refuses these, so the spec game has none.
func TestABMPMayStartAtItsTopRow(t *testing.T) {
	const heightOffset, rowBytes = 22, 5 * pixelBytes
	load, file := imageLoader(t), readImageFixture(t, "plain24.bmp")
	usual, err := load("usual.bmp", file)
	if err != nil {
		t.Fatal(err)
	}
	binary.LittleEndian.PutUint32(file[heightOffset:], -binary.LittleEndian.Uint32(file[heightOffset:]))
	want := usual[2*rowBytes:] + usual[rowBytes:2*rowBytes] + usual[:rowBytes]
	if got, err := load("flipped.bmp", file); got != want {
		t.Errorf("got %x, want %x: %v", got, want, err)
	}
}
