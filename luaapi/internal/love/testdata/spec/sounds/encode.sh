#!/bin/sh
# Makes the compressed sounds: half a second of two tones. Needs luajit, oggenc and lame.
cd "$(dirname "$0")" || exit
tones() {
  luajit -e 'for i = 0, 22049 do for _, hertz in ipairs { 440, 660 } do
    local sample = math.floor(16000 * math.sin(2 * math.pi * hertz * i / 44100)) % 65536
    io.write(string.char(sample % 256, math.floor(sample / 256)))
  end end'
}
tones | oggenc --quiet --raw --serial 1 -o tones.ogg -
tones | oggenc --quiet --raw --serial 1 --downmix --resample 22050 -o mono.ogg -
tones | lame --quiet -r -s 44.1 -b 64 --resample 44.1 -t - tones.mp3
tones | lame --quiet -r -s 44.1 -b 32 --resample 24 -a -t --id3v2-only --tt Tones - mono.mp3
tones | lame --quiet -r -s 44.1 -b 32 --resample 22.05 -t - 22050.mp3
