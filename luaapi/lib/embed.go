// Package lib holds the Lua modules that every mod can require.
package lib

import "embed"

// Files has the modules under hotdeck/, laid out as require looks for them.
//
//go:embed hotdeck
var Files embed.FS
