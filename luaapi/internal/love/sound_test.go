package love

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

func mustDo(t *testing.T, h *Host, code string) lua.LValue {
	t.Helper()
	result, err := h.do(code)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSoundsGoOnWhileTheGameSleeps(t *testing.T) {
	h, _ := boot(t)
	const prelude = `local s = love.audio.newSource(love.sound.newSoundData(8000, 8000)) s:play() `
	for code, want := range map[string]string{
		`love.timer.sleep(0.25)`:                           "true at 0.250",
		`love.timer.sleep(1.5)`:                            "false at 0.000",
		`s:setLooping(true) love.timer.sleep(math.huge)`:   "true at 0.000",
		`spawn("require 'love.timer'.sleep(0.01)"):wait()`: "true at 0.000",
	} {
		h.wantThreaded(t, prelude+code+` return ("%s at %.3f"):format(s:isPlaying(), s:tell())`, want)
	}
}

func TestSoundsThatCannotPlayAreNamed(t *testing.T) {
	h, _ := boot(t)
	for content, want := range map[string]string{
		`read("sounds/tones.ogg"):sub(1, -200)`:                                 "the Ogg Vorbis file is damaged",
		`read("sounds/tones.ogg", 5000) .. read("sounds/tones.ogg"):sub(-1000)`: "fails its checksum",
		`read("sounds/tones.mp3", 30)`:                                          "the MP3 file is damaged",
		`read("data/beep.wav", 44)`:                                             "the WAV file is damaged",
	} {
		for _, kind := range []string{"static", "stream"} {
			_, err := h.do(`local read = love.filesystem.read
				love.filesystem.write("bad.snd", (` + content + `))
				love.audio.newSource("bad.snd", "` + kind + `")`)
			if err == nil || !strings.Contains(err.Error(), "Could not load bad.snd: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("%s\n got: %v\nwant: %s", content, err, want)
			}
		}
	}
}

func TestDamagedSoundsLoadOrRaise(t *testing.T) {
	h, _ := boot(t)
	mustDo(t, h, `
		local rng = love.math.newRandomGenerator(1)
		for _, path in ipairs { "sounds/tones.ogg", "sounds/tones.mp3", "sounds/22050.mp3", "data/beep.wav" } do
			local file, name = love.filesystem.read(path), path:match("/(.*)")
			for i = 1, 30 do
				local at = rng:random(#file)
				local rest = i % 3 == 0 and "" or file:sub(at + 2)
				love.filesystem.write(name, file:sub(1, at) .. string.char(rng:random(0, 255)) .. rest)
				local ok, message = pcall(love.sound.newSoundData, name)
				assert(ok or message:find("Could not load " .. name, 1, true), message)
			end
		end`)
}

func TestDamageInMidStreamIsRaisedByThePump(t *testing.T) {
	h, _ := boot(t)
	mustDo(t, h, `
		local file = love.filesystem.read("sounds/tones.mp3")
		local sideAt = file:find(file:sub(1, 2), 2000, true) + 4
		love.filesystem.write("song.mp3", file:sub(1, sideAt + 1) .. ("\254"):rep(30) .. file:sub(sideAt + 32))
		love.audio.newSource("song.mp3", "stream"):play()
		love.event.pump()`)
	hear(t, h, sound.SampleRate/2)
	if _, err := h.do(`love.event.pump()`); err == nil || !strings.Contains(err.Error(), "Could not play song.mp3: the MP3 file is damaged") {
		t.Errorf("got %v", err)
	}
	mustDo(t, h, `love.event.pump()`)
}

func hear(t *testing.T, h *Host, frames int) [][2]float32 {
	t.Helper()
	out, heard := make([]byte, frames*sound.FrameBytes), make([][2]float32, frames)
	n, _ := h.options.Mixer.Read(out)
	if err := binary.Read(bytes.NewReader(out[:n]), binary.LittleEndian, heard); err != nil {
		t.Fatal(err)
	}
	return heard
}

func TestSourcesKeepTheSamplesTheyWereGiven(t *testing.T) {
	h, _ := boot(t)
	mustDo(t, h, `
		local data = love.sound.newSoundData(1, 48000, 8, 2)
		data:setSample(0, 1, 64.5 / 127)
		local source = love.audio.newSource(data)
		data:setSample(0, 2, 1)
		source:setVolume(0.5)
		source:play()`)
	if got := hear(t, h, 1)[0]; got != [2]float32{0.25, 0} {
		t.Errorf("heard %v", got)
	}
}

func TestHostsShareDecodedSounds(t *testing.T) {
	var cache sound.Cache
	load := func() *sound.Clip {
		h, _ := boot(t)
		h.options.Sounds = &cache
		return mustDo(t, h, `return love.sound.newSoundData("sounds/tones.ogg")`).(*lua.LUserData).Value.(*soundData).snapshot()
	}
	if first, second := load(), load(); first != second {
		t.Error("the file was decoded twice")
	}
}

func TestEffectsAndRecordingSayTheyAreUnsupported(t *testing.T) {
	h, _ := boot(t)
	mustDo(t, h, `
		local audio = love.audio
		assert(audio.isEffectsSupported() == false and audio.getMaxSceneEffects() == 0 and audio.getMaxSourceEffects() == 0)
		assert(audio.setEffect("hall", { type = "reverb" }) == false and audio.getEffect("hall") == nil)
		assert(#audio.getRecordingDevices() == 0)`)
}
