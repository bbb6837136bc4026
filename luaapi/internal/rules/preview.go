package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// preview is a game:preview that is running.
type preview struct {
	guessed bool // it has answered a prompt itself
}

// previewDice stand in for the match's, so that a preview tells nothing of the draws to come.
var previewDice = world.Dice{Seed: "preview"}

// gamePreview implements game:preview(fn). It runs fn, which may change the match, and undoes all of that.
// It returns what fn does, and whether a random draw or a prompt had a part in that.
func gamePreview(r *referee, L *lua.LState) int {
	fn, outer := L.CheckFunction(2), r.preview
	r.preview = new(preview)
	defer func() { r.preview = outer }()
	defer r.state.Mute()()

	result, byChance := lua.LNil, false
	must(L, r.engine.Aside(func() error {
		return r.engine.Rehearse(func() (err error) {
			r.world.SwapDice(previewDice)
			draws := r.world.Reveals(0)
			result, err = r.call(fn, r.self)
			byChance = r.preview.guessed || r.world.Reveals(0) > draws
			return err
		})
	}))
	return push(L, result) + push(L, lua.LBool(byChance))
}

// answer gives the first answer there is.
func (p *preview) answer(q script.Question) script.Answer {
	p.guessed = true
	return script.Answer{Picked: q.Among[:min(q.Min, len(q.Among))]}
}
