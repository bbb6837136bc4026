// Package mods holds the games that ship inside the runner.
package mods

import "embed"

// Bundled has one top folder for each game.
//
//go:embed balatro-like duel
var Bundled embed.FS
