package love

import (
	"strings"
	"testing"
)

func TestSoundsThatCannotPlayAreNamed(t *testing.T) {
	h, _ := boot(t)
	for content, want := range map[string]string{
		`read("sounds/tones.ogg"):sub(1, -200)`: "the Ogg Vorbis file is damaged",
		`read("sounds/tones.mp3", 30)`:          "the MP3 file is damaged",
		`read("sounds/22050.mp3")`:              "save it at 44100 Hz",
	} {
		_, err := h.do(`local read = love.filesystem.read
			love.filesystem.write("bad.snd", (` + content + `))
			love.audio.newSource("bad.snd", "stream")`)
		if err == nil || !strings.Contains(err.Error(), "Could not load bad.snd: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", content, err, want)
		}
	}
}

func TestDamagedSoundsLoadOrRaise(t *testing.T) {
	h, _ := boot(t)
	_, err := h.do(`
		local rng = love.math.newRandomGenerator(1)
		for _, name in ipairs { "tones.ogg", "mono.ogg", "tones.mp3", "mono.mp3" } do
			local file = love.filesystem.read("sounds/" .. name)
			for i = 1, 30 do
				local at = rng:random(#file)
				local rest = i % 3 == 0 and "" or file:sub(at + 2)
				love.filesystem.write(name, file:sub(1, at) .. string.char(rng:random(0, 255)) .. rest)
				local ok, message = pcall(love.sound.newSoundData, name)
				assert(ok or message:find("Could not load " .. name, 1, true), message)
			end
		end`)
	if err != nil {
		t.Fatal(err)
	}
}
