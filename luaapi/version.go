package luaapi

import (
	"hotdeck/engine/modfs"
	"hotdeck/luaapi/internal/love"
)

const (
	// APIVersion is the api that a mod's manifest must name.
	APIVersion = modfs.API
	// LoveVersion is the release of LÖVE that love.* follows.
	LoveVersion = love.Version
)
