-- At least one object of every type.
local g = love.graphics
local pixels, samples = love.image.newImageData(2, 2), love.sound.newSoundData(4)
local bytes = love.data.newByteData("abc")
love.event.pump()

return {
  pixels, g.newImage(pixels, { mipmaps = true }), g.newCanvas(2, 2), g.newQuad(0, 0, 1, 1, 0, 0),
  g.newSpriteBatch(g.newImage(pixels), 2), g.newParticleSystem(g.newImage(pixels), 9),
  g.newMesh(3), g.newMesh({ { "fill", "byte", 4 }, { "VertexPosition", "float", 4 } }, 9),
  g.newShader("uniform mat2 fill[2]; uniform Image line; void effect() { love_PixelColor = Texel(line, fill[1][0]); }"),
  g.newFont(9), g.newImageFont("data/palette.png", "a"), g.newText(g.newFont(9), "a"),
  love.font.newRasterizer(), love.font.newRasterizer():getGlyphData("a"),
  samples, love.sound.newDecoder("sounds/mono.ogg"),
  love.audio.newSource(samples), love.audio.newSource("sounds/mono.mp3", "stream"), love.audio.newQueueableSource(44100, 16, 2),
  love.math.newRandomGenerator(), love.math.newTransform(), love.math.newBezierCurve(1, 2, 3, 4, 5, 6),
  love.filesystem.newFile("f", "w"), love.filesystem.newFileData("abc", "a.png"),
  bytes, love.data.newDataView(bytes, 0, 1), love.data.compress("data", "lz4", "abc"),
  love.thread.newThread("return\n"), love.thread.newChannel(),
  love.mouse.newCursor(pixels), (assert(love.joystick.getJoysticks()[1])),
}
