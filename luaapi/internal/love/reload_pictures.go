package love

import (
	"maps"
	"slices"

	"hotdeck/engine/bitmap"
)

// maxCachedPixels is in bytes. Pictures beyond it are decoded at every reload.
const maxCachedPixels = 256 << 20

// pictureCache keeps the pictures that the last boot decoded, by the sum of each file. Nothing may change their pixels.
type pictureCache struct {
	entries map[uint64]*cachedPicture
	bytes   int
	boot    int // counts them from 1
}

type cachedPicture struct {
	bitmap.Bitmap
	boot int // the last to use it, or 0 if only Refresh has
}

// keep drops the pictures that a test refuses.
func (c *pictureCache) keep(wanted func(*cachedPicture) bool) {
	maps.DeleteFunc(c.entries, func(_ uint64, p *cachedPicture) bool {
		if wanted(p) {
			return false
		}
		c.bytes -= len(p.Pix)
		return true
	})
}

func (c *pictureCache) startRefresh() { c.keep(func(p *cachedPicture) bool { return p.boot > 0 }) }

// endBoot follows only a boot that succeeds, since one that fails early has not asked for all that the game needs.
func (c *pictureCache) endBoot() { c.keep(func(p *cachedPicture) bool { return p.boot == c.boot }) }

// decodeSharedImage is decodeImage for pixels that will only be read.
func (h *Host) decodeSharedImage(file []byte) (imageData, error) {
	if h.reloading == nil {
		return h.decodeImage(file)
	}
	c, key := &h.reloading.pictures, sumOfAll(file)
	p := c.entries[key]
	if p == nil {
		decoded, err := h.decodeImage(file)
		if err != nil || !h.following() && !h.reloading.refreshing || c.bytes+len(decoded.Pix) > maxCachedPixels {
			return decoded, err
		}
		p = &cachedPicture{Bitmap: decoded.Bitmap}
		c.entries[key], c.bytes = p, c.bytes+len(p.Pix)
	}
	if h.following() {
		p.boot = c.boot
	}
	return imageData{p.Bitmap}, nil
}

// decodeOwnImage is decodeSharedImage for pixels that the game may change.
func (h *Host) decodeOwnImage(file []byte) (imageData, error) {
	data, err := h.decodeSharedImage(file)
	if err == nil && h.reloading != nil {
		h.state.Allocate(len(data.Pix))
		data.Pix = slices.Clone(data.Pix)
	}
	return data, err
}
