package glsl

import "sync"

// maxCached bounds the bytes of GLSL and Kage that the cache holds.
const maxCached = 4 << 20

// recent outlives any one game, so that a reload translates only the shaders that were edited.
var recent cache

// cache keeps programs by their source, and starts afresh when it is full.
type cache struct {
	mutex    sync.Mutex
	programs map[string]*Program
	bytes    int
}

func (c *cache) get(source string, translate func(string) (*Program, error)) (*Program, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if p := c.programs[source]; p != nil {
		return p, nil
	}
	p, err := translate(source)
	if err != nil {
		return nil, err
	}
	size := len(source) + len(p.Kage)
	for name := range p.Slots {
		size += len(name)
	}
	if c.bytes += size; c.bytes > maxCached || c.programs == nil {
		c.programs, c.bytes = map[string]*Program{}, size
	}
	c.programs[source] = p
	return p, nil
}
