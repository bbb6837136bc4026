package love

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const (
	defaultBatchSize = 1000
	maxBatchSize     = 1 << 22
	spriteBytes      = 88 // with its id
)

const noLayers = " is not available: it needs an array texture, which Hotdeck lacks (put the layers in one image, and use Quads)"

type spriteBatch struct {
	texture textured
	buffer  []gfx.Sprite // those past count may be set, but are not drawn
	count   int
	ids     []lua.LValue // what add returns, kept so that refilling the batch does not allocate
	color   gfx.Color    // for the sprites to come
	tinted  bool         // setColor() turns off the colours of all the sprites

	drawn    drawRange
	attached attachments
}

func (*spriteBatch) types() []string { return []string{"SpriteBatch", "Drawable"} }

func (*spriteBatch) methods(h *Host) functions {
	return functions{
		"add":             h.spriteBatchAdd,
		"set":             spriteBatchSet,
		"clear":           func(L *lua.LState) int { checkBatch(L).count = 0; return 0 },
		"flush":           func(L *lua.LState) int { checkBatch(L); return 0 }, // every draw sends the sprites
		"getCount":        func(L *lua.LState) int { return pushNumbers(L, checkBatch(L).count) },
		"getBufferSize":   func(L *lua.LState) int { return pushNumbers(L, len(checkBatch(L).buffer)) },
		"getColor":        spriteBatchGetColor,
		"setColor":        spriteBatchSetColor,
		"getDrawRange":    func(L *lua.LState) int { return checkBatch(L).drawn.push(L) },
		"setDrawRange":    func(L *lua.LState) int { checkBatch(L).drawn = optDrawRange(L, 2); return 0 },
		"getTexture":      h.spriteBatchGetTexture,
		"setTexture":      spriteBatchSetTexture,
		"attachAttribute": spriteBatchAttachAttribute,
		"addLayer":        refusing("SpriteBatch:addLayer" + noLayers),
		"setLayer":        refusing("SpriteBatch:setLayer" + noLayers),
	}
}

func checkBatch(L *lua.LState) *spriteBatch { return checkObject[*spriteBatch](L, 1, "SpriteBatch") }

// graphicsNewSpriteBatch implements newSpriteBatch(texture, size, usage).
func (h *Host) graphicsNewSpriteBatch(L *lua.LState) int {
	b := &spriteBatch{texture: checkObject[textured](L, 1, "Texture"), color: gfx.White}
	meshUsages.opt(L, 3, 0)
	h.resizeBatch(L, b, optInt(L, 2, defaultBatchSize))
	return push(L, h.wrap(b))
}

func (h *Host) resizeBatch(L *lua.LState, b *spriteBatch, size int) {
	if size < 1 || size > maxBatchSize {
		L.RaiseError("a SpriteBatch cannot hold %d sprites; its size must be from 1 to %d", size, maxBatchSize)
	}
	h.state.Allocate(spriteBytes * size)
	buffer := make([]gfx.Sprite, size)
	copy(buffer, b.buffer)
	b.buffer = buffer
}

// checkSprite reads a quad, if there is one, and a placement.
func (b *spriteBatch) checkSprite(L *lua.LState, n int) gfx.Sprite {
	part, placement := checkPart(L, n, b.texture.texture())
	return gfx.Sprite{Part: part, Placement: placement, Color: b.color}
}

func (h *Host) spriteBatchAdd(L *lua.LState) int {
	b := checkBatch(L)
	sprite := b.checkSprite(L, 2)
	if b.count == len(b.buffer) {
		h.resizeBatch(L, b, max(min(2*b.count, maxBatchSize), b.count+1))
	}
	b.buffer[b.count] = sprite
	if b.count++; b.count > len(b.ids) {
		b.ids = append(b.ids, lua.LNumber(b.count))
	}
	return push(L, b.ids[b.count-1])
}

func spriteBatchSet(L *lua.LState) int {
	b, id := checkBatch(L), checkInt(L, 2)
	if id < 1 || id > len(b.buffer) {
		L.ArgError(2, fmt.Sprintf("got sprite %d, want 1 to %d", id, len(b.buffer)))
	}
	b.buffer[id-1] = b.checkSprite(L, 3)
	return 0
}

func spriteBatchGetColor(L *lua.LState) int {
	b := checkBatch(L)
	if !b.tinted {
		return 0
	}
	return pushNumbers(L, b.color.R, b.color.G, b.color.B, b.color.A)
}

func spriteBatchSetColor(L *lua.LState) int {
	b := checkBatch(L)
	if L.GetTop() == 1 {
		b.color, b.tinted = gfx.White, false
	} else {
		b.color, b.tinted = checkColor(L, 2).Truncated(), true
	}
	return 0
}

func spriteBatchAttachAttribute(L *lua.LState) int {
	b, name, source := checkBatch(L), checkString(L, 2), checkObject[*mesh](L, 3, "Mesh")
	if needed := gfx.SpriteCorners * b.count; source.count() < needed {
		L.ArgError(3, fmt.Sprintf("the Mesh has too few vertices: got %d, want at least %d", source.count(), needed))
	}
	b.attached.put(L, attachment{name: name, source: source, attribute: source.format.checkName(L, name)})
	return 0
}

func (h *Host) spriteBatchGetTexture(L *lua.LState) int {
	t := checkBatch(L).texture
	return push(L, h.rewrap(&t.texture().Handle, t))
}

func spriteBatchSetTexture(L *lua.LState) int {
	checkBatch(L).texture = checkObject[textured](L, 2, "Texture")
	return 0
}

func (h *Host) spriteFunctions() functions {
	return functions{
		"newQuad": h.graphicsNewQuad, "newMesh": h.graphicsNewMesh, "newSpriteBatch": h.graphicsNewSpriteBatch,
		"newParticleSystem": h.graphicsNewParticleSystem,
	}
}

func (b *spriteBatch) draw(h *Host, L *lua.LState, placement gfx.Matrix) {
	first, count := b.drawn.within(b.count)
	t, sprites := b.texture.texture(), b.buffer[first:][:count]
	h.state.Spend(count)
	if len(b.attached) == 0 {
		must(L, h.gfx.DrawSprites(t, sprites, b.tinted, placement))
		return
	}
	attributes := b.attached.resolve(L, gfx.SpriteCorners*b.count)
	must(L, h.gfx.DrawSpritesWith(&attributes, gfx.SpriteCorners*first, t, sprites, b.tinted, placement))
}
