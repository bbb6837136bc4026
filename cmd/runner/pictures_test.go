package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/internal/testenv"
)

var update = flag.Bool("update", false, "store what LÖVE draws and prints for each scene")

const picturesGame = "testdata/pictures"

// tolerance lets so many percent of the pixels be more than so many levels of 255 away, in any channel.
// GPUs round a colour either way, and break ties differently where an edge crosses a pixel's centre.
type tolerance struct {
	levels  int
	percent float64
}

var usualTolerance = tolerance{levels: 2, percent: 0.1}

// scene is one picture of the conformance game.
type scene string

func scenes(t *testing.T) (all []scene) {
	files, err := filepath.Glob(picturesGame + "/scenes/*.lua")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scenes: %v", err)
	}
	for _, file := range files {
		all = append(all, scene(strings.TrimSuffix(filepath.Base(file), ".lua")))
	}
	return all
}

func (s scene) stored(extension string) string {
	return filepath.Join(picturesGame, "want", string(s)+extension)
}

// tolerance is the usual one, unless the scene starts "-- tolerance: LEVELS PERCENT reason".
func (s scene) tolerance(t *testing.T) tolerance {
	source, err := os.ReadFile(filepath.Join(picturesGame, "scenes", string(s)+".lua"))
	check(t, err)
	var own tolerance
	if _, err := fmt.Sscanf(string(source), "-- tolerance: %d %g", &own.levels, &own.percent); err != nil {
		return usualTolerance
	}
	return own
}

// shoot runs the conformance game, and returns its picture's path and what it printed.
func shoot(t *testing.T, display screen, program string, args ...string) (shot, printed string) {
	t.Helper()
	home := t.TempDir()
	own := screen{t, append(slices.Clone(display.env), "XDG_DATA_HOME="+home)}
	command := own.command(program, args...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, output, &complaints)
	}
	shots, err := filepath.Glob(filepath.Join(home, "*", "pictures", "shot.png"))
	if len(shots) != 1 {
		t.Fatalf("%s saved no picture: %v\n%s%s", program, err, output, &complaints)
	}
	return shots[0], string(output)
}

func (s scene) store(t *testing.T, display screen) {
	shot, printed := shoot(t, display, testenv.Need(t, "love"), picturesGame, string(s))
	savePicture(t, s.stored(".png"), loadPicture(t, shot))
	if printed != "" {
		check(t, os.WriteFile(s.stored(".txt"), []byte(printed), 0o600))
	} else if err := os.Remove(s.stored(".txt")); !errors.Is(err, fs.ErrNotExist) {
		check(t, err)
	}
}

// The stored results are LÖVE 11.4's. Run with -update to ask it again.
func TestPictures(t *testing.T) {
	display := newScreen(t)
	for _, s := range scenes(t) {
		t.Run(string(s), func(t *testing.T) {
			t.Parallel()
			if *update {
				s.store(t, display)
			}
			shot, printed := shoot(t, display, "runner", "--frames", "2", picturesGame, "--", string(s))
			wantPrinted, _ := os.ReadFile(s.stored(".txt")) // most scenes print nothing
			if diff := cmp.Diff(string(wantPrinted), printed); diff != "" {
				t.Errorf("printed (-love +ours):\n%s", diff)
			}
			got, want, allowed := loadPicture(t, shot), loadPicture(t, s.stored(".png")), s.tolerance(t)
			if percent, marked := differences(got, want, allowed.levels); percent > allowed.percent {
				path := filepath.Join(os.TempDir(), "hotdeck-"+string(s)+".png")
				savePicture(t, path, sideBySide(want, got, marked))
				t.Errorf("%.2f%% of the pixels are over %d levels off, and %g%% may be; %s has LÖVE's, ours and the differences",
					percent, allowed.levels, allowed.percent, path)
			}
		})
	}
}

func TestEveryToleranceNoticesAShiftOfOnePixel(t *testing.T) {
	for _, s := range scenes(t) {
		want, allowed := loadPicture(t, s.stored(".png")), s.tolerance(t)
		for _, step := range []image.Point{{X: 1}, {Y: 1}} {
			shifted := image.NewNRGBA(want.Rect)
			copy(shifted.Pix, want.Pix)
			draw.Draw(shifted, want.Rect.Add(step), want, image.Point{}, draw.Src)
			if percent, _ := differences(shifted, want, allowed.levels); percent <= allowed.percent {
				t.Errorf("%s would pass if shifted by %v: only %.2f%% of its pixels would differ", s, step, percent)
			}
		}
	}
}

func TestTheToleranceNoticesAWrongBlendMode(t *testing.T) {
	const screenForAdd = `local set = love.graphics.setBlendMode love.graphics.setBlendMode = function() set("screen") end`
	shot, _ := shoot(t, newScreen(t), "runner", "--frames", "2", picturesGame, "--", "overlap", screenForAdd)
	percent, _ := differences(loadPicture(t, shot), loadPicture(t, scene("overlap").stored(".png")), usualTolerance.levels)
	if percent <= usualTolerance.percent {
		t.Errorf("only %.2f%% of the pixels differ", percent)
	}
}

// differences gives the share of pixels that are more than so many levels apart, and a picture of them.
func differences(a, b *image.NRGBA, levels int) (percent float64, marked *image.NRGBA) {
	marked = image.NewNRGBA(b.Rect)
	if a.Rect != b.Rect {
		return 100, marked
	}
	count := 0
	for i := 0; i < len(a.Pix); i += 4 {
		marked.Pix[i+3] = 255
		for channel := i; channel < i+3; channel++ {
			if gap := int(a.Pix[channel]) - int(b.Pix[channel]); max(gap, -gap) > levels {
				marked.Pix[i] = 255
				count++
				break
			}
		}
	}
	return 100 * float64(count) / float64(len(a.Pix)/4), marked
}

func sideBySide(pictures ...*image.NRGBA) *image.NRGBA {
	const gap = 4
	size := pictures[0].Rect.Size()
	sheet := image.NewNRGBA(image.Rect(0, 0, (size.X+gap)*len(pictures)-gap, size.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	for i, picture := range pictures {
		draw.Draw(sheet, picture.Rect.Add(image.Pt(i*(size.X+gap), 0)), picture, image.Point{}, draw.Src)
	}
	return sheet
}

func loadPicture(t *testing.T, path string) *image.NRGBA {
	t.Helper()
	file, err := os.ReadFile(path)
	check(t, err)
	decoded, err := png.Decode(bytes.NewReader(file))
	check(t, err)
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func savePicture(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	check(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture))
	check(t, os.WriteFile(path, file.Bytes(), 0o600))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
