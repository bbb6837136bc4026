// Package mods holds the games that ship inside the runner.
package mods

import "embed"

// Bundled has one top folder for each game or add-on.
//
//go:embed balatro-like doudizhu duel harbour space-shuttle tetris tiles
var Bundled embed.FS
