package love

import (
	"strings"
	"testing"
)

func TestWhatSpritesCannotDoIsNamed(t *testing.T) {
	h, _ := boot(t)
	for code, want := range map[string]string{
		`g.newSpriteBatch(g.newCanvas(1, 1)):addLayer(1)`:                                 "SpriteBatch:addLayer is not available",
		`g.draw(g.newMesh({ { "VertexPosition", "float", 4 } }, { { 1, 2, 3, 4 } }))`:     "fourth component is not 1 is not supported",
		`g.newMesh(3):setVertexMap(love.data.pack("data", "<HH", 0, 3), "uint16")`:        "entry 2 of the vertex map is vertex 4, want 1 to 3",
		`local m = g.newMesh(4) m:attachAttribute("VertexColor", g.newMesh(3)) g.draw(m)`: `"VertexColor" has too few vertices: got 3, want at least 4`,
		`g.newMesh(3):isAttributeEnabled("VertexColour")`:                                 `(did you mean "VertexColor"?)`,
		`g.draw(g.newSpriteBatch(g.newCanvas(1, 1, { readable = false })))`:               "non-readable formats cannot be drawn",
		`love.image.newCompressedData("a.dds")`:                                           "love.image.newCompressedData is not available",
		`g.newImage(love.filesystem.newFileData("GIF89a", "a.png"))`:                      "Could not load a.png: GIF images are not supported",
		`love.image.newImageData(1, 1):mapPixel(function(_, _, red) return red, red end)`: "its b is nil",
		`love.image.newImageData(1, 1):getPointer()`:                                      "getPointer is not available",
		`g.newParticleSystem(g.newCanvas(1, 1), 1e9)`:                                     "its size must be from 1 to 4194304",
	} {
		if _, err := h.do(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: ...%s", code, err, want)
		}
	}
}

func TestMovingAndDrawingSpritesAllocatesNothing(t *testing.T) {
	const objects = `
		local image, vertex = g.newImage("data/palette.png"), { 1, 2, 0.5, 0.5 }
		local mesh, tints = g.newMesh({ vertex, { 9, 0 }, { 0, 9 }, { 9, 9 } }, "strip"), g.newMesh(4)
		mesh:setTexture(image) mesh:setVertexMap(4, 3, 2, 1) mesh:attachAttribute("VertexColor", tints)
		local vertices, batch, sparks = { vertex }, g.newSpriteBatch(image), g.newParticleSystem(image, 200)
		batch:attachAttribute("VertexColor", tints)
		sparks:setQuads(g.newQuad(0, 0, 1, 1, image)) sparks:setParticleLifetime(0.1, 0.5) sparks:setEmissionRate(500) sparks:emit(200)`
	for name, calls := range map[string]string{
		"mesh":      `mesh:setVertex(1, vertex) mesh:setVertices(vertices, 1) mesh:setVertexAttribute(2, 2, 1, 1) g.draw(mesh)`,
		"points":    `mesh:setDrawMode("points") g.draw(mesh)`,
		"batch":     `batch:clear() batch:add(1, 2) g.draw(batch)`,
		"particles": `sparks:moveTo(1, 2) sparks:update(0.1) sparks:emit(5) g.draw(sparks)`,
		"shuffled":  `sparks:setInsertMode("random") sparks:update(0.1) g.draw(sparks)`,
	} {
		h, _ := boot(t)
		draw, err := h.do(objects + " return function() " + calls + " end")
		if err != nil {
			t.Fatal(err)
		}
		frame := func() {
			if _, err := h.state.Call1(draw); err != nil {
				t.Fatal(err)
			}
			h.gfx.Flush()
		}
		if allocations := testing.AllocsPerRun(50, frame); allocations > 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}
