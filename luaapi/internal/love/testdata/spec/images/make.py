#!/usr/bin/env python3
"""Writes the small images beside this script. The JPEGs need ImageMagick, and LÖVE to say what they hold."""
import os
import random
import struct
import subprocess
import tempfile
import zlib

WIDTH, HEIGHT = 5, 3
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
DECODE_JPEG = b"""
local jpeg = love.filesystem.newFileData(io.open(arg[2], "rb"):read("*a"), arg[2])
io.open(arg[2] .. ".png", "wb"):write(love.image.newImageData(jpeg):encode("png"):getString())
love.event.quit()
"""


def save(name, content):
    with open(name, "wb") as file:
        file.write(content)


def noise(name, bits, channels=1):
    rng = random.Random(name)
    return [[[rng.getrandbits(bits) for _ in range(channels)] for _ in range(WIDTH)] for _ in range(HEIGHT)]


def packed(pixels, bits):
    digits = "".join(f"{sample:0{bits}b}" for pixel in pixels for sample in pixel)
    return bytes(int(digits[i:i + 8].ljust(8, "0"), 2) for i in range(0, len(digits), 8))


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(kind, bits, transparent=False, interlaced=False):
    name = f"{kind}{bits}{'-key' * transparent}{'-laced' * interlaced}.png"
    code, channels = {"grey": (0, 1), "rgb": (2, 3), "palette": (3, 1), "greyalpha": (4, 2), "rgba": (6, 4)}[kind]
    rows = noise(name, min(bits, 4) if kind == "palette" else bits, channels)
    if channels % 2 == 0:
        rows[0][0][-1] = 0
    file = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, bits, code, 0, 0, interlaced))
    if kind == "palette":
        file += chunk(b"PLTE", random.Random(name).randbytes(3 << min(bits, 4)))
    if transparent:
        file += chunk(b"tRNS", bytes([0, 99]) if kind == "palette" else packed([rows[0][0]], 16))
    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    lines = b"".join(b"\0" + packed(row[x::dx], bits) for x, y, dx, dy in passes for row in rows[y::dy] if row[x::dx])
    save(name, file + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b""))


def bmp(name, bits, header=40, masks=(), keep=-1, colours=0):
    rows = noise(name, min(bits, 4) if bits <= 8 else bits)
    if header == 12:
        info = struct.pack("<IHHHH", 12, WIDTH, HEIGHT, 1, bits)
    else:
        compression = 3 if masks else 0
        info = struct.pack("<IiiHHIIiiII", header, WIDTH, HEIGHT, 1, bits, compression, 0, 0, 0, colours, 0)
        info = (info + struct.pack(f"<{len(masks)}I", *masks)).ljust(header, b"\0")
    if bits <= 8:
        info += random.Random(name).randbytes((colours or 1 << bits) * (3 if header == 12 else 4))
    body = b""
    for row in rows:
        line = packed(row, bits) if bits <= 8 else b"".join((p[0] & keep).to_bytes(bits // 8, "little") for p in row)
        body += line + bytes(-len(line) % 4)
    start = 14 + len(info)
    save(name, b"BM" + struct.pack("<III", start + len(body), 0, start) + info + body)


def tga(name, kind, bits, palette_bits=0, descriptor=0, label=b""):
    pixels = [p[0].to_bytes((bits + 7) // 8, "little") for row in noise(name, 3 if palette_bits else bits) for p in row]
    body = b"".join(pixels)
    if kind > 8:  # a run that crosses a row, then single pixels
        body = bytes([0x80 + 6]) + pixels[0] + bytes([len(pixels) - 8]) + b"".join(pixels[7:])
    colours = 8 if palette_bits else 0
    header = struct.pack("<BBBHHBHHHHBB", len(label), colours > 0, kind, 0, colours, palette_bits, 0, 0,
                         WIDTH, HEIGHT, bits, descriptor)
    save(name, header + label + random.Random(name).randbytes(colours * palette_bits // 8) + body)


def jpeg(name, *options):
    pixels = bytes(c for y in range(11) for x in range(19) for c in (x * 13, 230 if x > 8 else 20, y * 24))
    subprocess.run(["convert", "-size", "19x11", "-depth", "8", "rgb:-", "-strip", "-quality", "85", *options, name],
                   input=pixels, check=True)
    with tempfile.TemporaryDirectory() as game:
        save(f"{game}/conf.lua", b"function love.conf(t) t.modules.window, t.modules.graphics, t.modules.audio = nil end")
        save(f"{game}/main.lua", DECODE_JPEG)
        subprocess.run(["love", game, name], check=True)


os.chdir(os.path.dirname(os.path.abspath(__file__)))
for depth in 1, 2, 4, 8, 16:
    png("grey", depth)
    png("grey", depth, transparent=True, interlaced=depth == 2)
for depth in 1, 2, 4, 8:
    png("palette", depth, transparent=depth != 4, interlaced=depth == 2)
for depth in 8, 16:
    png("rgb", depth)
    png("rgb", depth, transparent=True)
    png("greyalpha", depth)
    png("rgba", depth)
    png("rgba", depth, interlaced=True)

for depth in 1, 4, 16, 24, 32:
    bmp(f"plain{depth}.bmp", depth)
bmp("plain8.bmp", 8, colours=16)
bmp("os2.bmp", 24, header=12)
bmp("noalpha.bmp", 32, keep=0xFFFFFF)
bmp("masks565.bmp", 16, masks=(0xF800, 0x7E0, 0x1F))
bmp("masks888.bmp", 32, masks=(0xFF, 0xFF00, 0xFF0000))
bmp("v4-4444.bmp", 16, header=108, masks=(0xF00, 0xF0, 0xF, 0xF000))
bmp("v5-1555.bmp", 16, header=124, masks=(0x7C00, 0x3E0, 0x1F, 0x8000))
bmp("v5-8888.bmp", 32, header=124, masks=(0xFF000000, 0xFF0000, 0xFF00, 0xFF))
bmp("v5-plain24.bmp", 24, header=124)

for depth in 15, 16, 24, 32:
    tga(f"true{depth}.tga", 2, depth)
tga("grey8.tga", 3, 8)
tga("grey16.tga", 3, 16)
tga("topdown.tga", 2, 32, descriptor=0x28, label=b"label")
tga("runs.tga", 10, 24)
tga("palette16.tga", 1, 8, palette_bits=16)
tga("palette32-runs.tga", 9, 8, palette_bits=32)

for factor in "1x1", "2x1", "1x2", "2x2", "4x1":
    jpeg(f"chroma{factor}.jpg", "-sampling-factor", factor)
jpeg("progressive.jpg", "-interlace", "Plane")
jpeg("grey.jpg", "-colorspace", "Gray")
jpeg("cmyk.jpg", "-colorspace", "CMYK", "-sampling-factor", "1x1")
