#!/bin/sh
# Makes two seconds of the signal that the tests call sweep, in each encoding. Needs luajit, oggenc and lame.
cd "$(dirname "$0")" || exit
sweep() { # rate channels
  luajit -e "for i = 0, 2 * $1 - 1 do for channel = 1, $2 do
    local t = i / $1
    local sample = math.floor(12000 * math.sin(2 * math.pi * channel * (200 + 300 * t) * t) + 0.5) % 65536
    io.write(string.char(sample % 256, math.floor(sample / 256)))
  end end"
}
sweep 44100 2 | oggenc --quiet --raw --serial 1 -o stereo-44100.ogg -
sweep 22050 1 | oggenc --quiet --raw --raw-chan 1 --raw-rate 22050 --serial 1 -o mono-22050.ogg -
sweep 44100 2 | lame --quiet -r -s 44.1 --resample 44.1 -V 6 - stereo-44100.mp3
sweep 22050 2 | lame --quiet -r -s 22.05 --resample 22.05 -b 64 - stereo-22050.mp3
sweep 22050 1 | lame --quiet -r -s 22.05 --resample 22.05 -m m -V 4 -p --id3v2-only --tt Sweep - mono-22050.mp3
sweep 11025 1 | lame --quiet -r -s 11.025 --resample 11.025 -m m -V 4 - mono-11025.mp3
