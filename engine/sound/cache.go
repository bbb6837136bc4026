package sound

import (
	"crypto/sha256"
	"maps"
	"sync"
	"weak"
)

// Cache remembers the clip of each file for as long as something else holds that clip, so it costs no memory
// to speak of. The zero Cache is empty, and a nil one remembers nothing. It is safe for concurrent use.
type Cache struct {
	mu    sync.Mutex
	clips map[digest]weak.Pointer[Clip]
}

type digest = [sha256.Size]byte

// Clip gives the clip of a file with these bytes, and calls decode only if it has none. The clip must not change.
func (c *Cache) Clip(file []byte, decode func() *Clip) *Clip {
	if c == nil {
		return decode()
	}
	key := sha256.Sum256(file)
	clip := c.find(key)
	if clip == nil {
		clip = decode()
		c.add(key, clip)
	}
	return clip
}

func (c *Cache) find(key digest) *Clip {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.clips[key].Value()
}

func (c *Cache) add(key digest, clip *Clip) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.clips == nil {
		c.clips = map[digest]weak.Pointer[Clip]{}
	}
	maps.DeleteFunc(c.clips, func(_ digest, old weak.Pointer[Clip]) bool { return old.Value() == nil })
	c.clips[key] = weak.Make(clip)
}
