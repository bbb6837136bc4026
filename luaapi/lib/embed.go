// Package lib holds the Lua modules that every mod can require, and the stubs for editors.
package lib

import "embed"

// Files has the modules under hotdeck/, laid out as require looks for them.
//
//go:embed hotdeck
var Files embed.FS

// Stubs describes to editors, under stubs/, what the host makes in Go.
//
//go:embed stubs
var Stubs embed.FS
