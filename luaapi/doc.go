// Package luaapi is the Hotdeck host: it opens a mod, runs its view and plays its matches.
// The runner is built on it, and so is any Go program that embeds Hotdeck.
//
// [Open] and [OpenFS] give a [Mod], and the rest starts from that:
//
//   - [Mod.LoadRules] gives [Rules], whose matches the program plays itself.
//   - [Mod.NewSession] gives a [Session]: people against bots, with saves, reloads and a [Workbench].
//   - [Mod.Serve] gives a [Server], and [Mod.Join] a [Remote], which is a place at one of its tables.
//   - [Mod.NewViewer] gives a [Viewer] of a replay.
//   - [Mod.NewGame] gives a [Game], which runs main.lua. For a view that plays matches, call the NewGame of a
//     Session, a Remote or a Viewer.
//   - [Mod.Check], [Mod.Tests] and [Mod.Simulate] judge the mod.
//
// docs/embedding.md is the guide.
package luaapi
