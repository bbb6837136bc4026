// Package rules loads a mod's rules into a Lua state and referees matches by them.
// It is the Lua face of packages world and script, and implements match.Rules.
//
// Loading (declare.go) collects declarations, checks them (schema.go) and builds the vocabulary,
// the definitions and the game. A referee then binds them to one match; the lua_*.go files are
// the objects that it hands to the mod.
package rules

import (
	"maps"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/player"
)

// Rules are limited by instructions, not time, so that they fail alike on every machine.
// An ordinary poker hand takes a few thousand.
const maxSteps = 20_000_000

// botPatience is how long a bot may think about one action.
const botPatience = 10 * time.Second

// LibraryFolder starts the path of each of the host's own Lua modules.
const LibraryFolder = "hotdeck/"

// Finder reads a module by its path, and returns the label that messages call it by.
type Finder func(path string) (label string, source []byte, err error)

// Extensions are what a Go program adds to a game.
type Extensions struct {
	// Words, if set, adds tasks, filters, counts or subjects. The mod's own of the same name replace them.
	Words func(*script.Registry)
	// Scriptables make the Go side of each object that is spawned by one of these ids.
	Scriptables map[string]func(script.Place) script.Scriptable
	// Tweak, if set, is the last patch.
	Tweak *Tweak
}

// Rules is one loaded version of a game's rules and content.
type Rules struct {
	// Warnings lists what loaded but looks wrong.
	Warnings []report.Problem

	state    *dialect.State
	mods     modfs.Set
	sources  map[string][]byte   // every file that was run or imported, by label
	modules  map[string]string   // the label of each that was required, by its path
	imported map[string][]string // the extensions that importers took, by mod
	absent   map[string]bool     // the labels of the files that importers sought in vain
	declared []*declaration      // in load order
	codec    *player.Codec

	vocabulary
	catalogue
	game       gameRules
	bots       map[string]*declaration
	migrations []migration

	classes
	sandbox
	// The last match's options, which the next one most likely shares.
	options     *lua.LTable
	optionsFrom *plain.Table

	nextCensus *Census

	depth int // of calls into a referee
}

// Load runs the mods' rules and content in state, which it takes over.
// The error is a report.Problems with every fault that was found.
func Load(state *dialect.State, mods modfs.Set, find Finder, extensions Extensions) (*Rules, error) {
	r := &Rules{
		state: state, mods: mods, bots: map[string]*declaration{},
		sources: map[string][]byte{}, modules: map[string]string{}, imported: map[string][]string{}, absent: map[string]bool{},
	}
	state.SetSearcher(func(path string) (string, []byte, error) {
		label, source, err := find(path)
		if err == nil {
			r.sources[label], r.modules[path] = source, label
		}
		return label, source, err
	})
	var err error
	if r.codec, err = player.NewCodec(state); err != nil {
		return nil, report.ProblemsOf(err)
	}
	r.openClasses()
	r.openSandbox()
	for _, mod := range mods.Mods {
		r.sources[mods.Label(mod, ManifestFile)], _ = modfs.ReadFile(mod.FS, ManifestFile) // only to notice an edit
	}
	if problems := newLoader(r, extensions).load(); len(problems) > 0 {
		return nil, problems
	}
	r.warnOfSharedModules()
	r.seal()
	return r, nil
}

// Spec implements match.Rules.
func (r *Rules) Spec() match.Spec { return r.game.spec }

// LacksPublicInfo reports whether a seat's view has an info that a spectator's goes without.
func (r *Rules) LacksPublicInfo() bool { return r.game.info != nil && r.game.publicInfo == nil }

// State returns the Lua state that the rules live in.
func (r *Rules) State() *dialect.State { return r.state }

// Codec returns the codec of that state.
func (r *Rules) Codec() *player.Codec { return r.codec }

// Counts returns how many definitions there are of each kind that has any.
func (r *Rules) Counts() map[string]int {
	counts := map[string]int{}
	for _, k := range r.kinds {
		if len(k.definitions) > 0 {
			counts[k.id] = len(k.definitions)
		}
	}
	if len(r.bots) > 0 {
		counts["bot"] = len(r.bots)
	}
	return counts
}

// Giveable returns the ids of the definitions of the root mod and its add-ons that GiveDefinition can place.
func (r *Rules) Giveable() []string {
	var ids []string
	for _, d := range r.definitions {
		if mod, _ := r.mods.Owner(d.file); d.kind.zone != "" && (mod.Source == r.mods.Root || !mod.IsGame()) {
			ids = append(ids, d.id)
		}
	}
	return ids
}

// DefinedIn returns the definitions that any of these files declares or patches,
// as match.Culprit names them.
func (r *Rules) DefinedIn(files []string) []string {
	var found []string
	for _, d := range r.definitions {
		if slices.ContainsFunc(d.declarations(), func(in *declaration) bool { return in.cameFrom(files) }) {
			found = append(found, d.uid)
		}
	}
	return found
}

// call runs a function of the mod, and makes the most of any error.
func (r *Rules) call(fn lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	result, err := r.state.Call1(fn, args...)
	return result, r.explainGlobal(err)
}

func sortedKeys[V any](entries map[string]V) []string { return slices.Sorted(maps.Keys(entries)) }
