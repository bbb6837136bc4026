package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/luadata"
)

// referee binds the rules to one match. All that it holds can be rebuilt from the world.
type referee struct {
	*Rules
	match  *match.Game
	world  *world.World
	engine *script.Engine
	writer luadata.Writer

	self      *lua.LUserData // game
	options   *lua.LTable
	gameState stateSlot
	entities  map[*world.Object]*entity
	handles   map[*definition]*entity
	zones     map[*world.Zone]*lua.LUserData
	roster
	preview *preview
	census  *Census // nil unless one was asked for
	trace   *script.Trace
	console *lua.LTable // a developer's variables
	printed []string    // by the line that is running there

	busy     int             // calls from the match that are in progress
	pure     bool            // nothing may change
	opened   []*stateSlot    // whose tables Lua holds
	deciding []*entity       // whose get_state_exec is running
	departed []*world.Object // gone since the call from the match began
}

// usualObjects is room for a pack of cards.
const usualObjects = 64

// Referee implements match.Rules.
func (r *Rules) Referee(game *match.Game) match.Referee {
	ref := &referee{
		Rules: r, match: game, world: game.World,
		entities: make(map[*world.Object]*entity, usualObjects), handles: make(map[*definition]*entity, usualObjects),
		zones:  map[*world.Zone]*lua.LUserData{},
		roster: roster{listeners: map[string][]*entity{}, alterers: map[script.Altered][]*entity{}},
	}
	ref.census, r.nextCensus = r.nextCensus.attach(ref), nil
	ref.engine = script.NewEngine(ref, game.World)
	ref.writer = luadata.Writer{L: r.state.L, Object: ref.objectValue}
	ref.self = &lua.LUserData{Value: ref, Metatable: r.gameClass}
	if r.options == nil || !plain.Equal(r.optionsFrom, game.Options) {
		r.options, r.optionsFrom = ref.writer.WriteFrozen(game.Options, r.refuseWrite), game.Options
	}
	ref.options = r.options
	for _, object := range ref.world.Objects() {
		ref.notePresence(object, true)
	}
	ref.world.OnPresence = ref.notePresence
	return ref
}

// change runs one call from the match, which must end by storing any state that it changed. The outermost has a fresh budget and leaves nothing behind.
func (r *referee) change(fn func() error) error {
	if r.match.Muted {
		defer r.state.Mute()()
	}
	if r.depth++; r.depth == 1 {
		r.state.LimitSteps(maxSteps)
	}
	if r.busy++; r.busy == 1 {
		r.engine.Begin()
	}
	err := fn()
	if r.busy--; r.busy == 0 {
		r.closeStates(err == nil)
		r.forgetDeparted()
		err = r.explain(err)
	}
	if r.depth--; r.depth == 0 {
		r.state.LimitSteps(0)
	}
	return err
}

// traced is change that keeps a trace, if the match wants one.
func (r *referee) traced(fn func() error) error {
	if !r.match.Traced {
		return r.change(fn)
	}
	return r.change(func() error {
		r.engine.StartTrace()
		defer func() { r.trace = r.engine.EndTrace() }()
		return fn()
	})
}

// inspect is change for a call that may only look.
func (r *referee) inspect(fn func() error) error {
	return r.change(func() error { return r.engine.Pure(fn) })
}

// edit calls a function(game, ...) that may change the match.
func (r *referee) edit(fn *lua.LFunction, args ...lua.LValue) error {
	_, err := r.call(fn, append([]lua.LValue{r.self}, args...)...)
	return placeAt(fn, cmp.Or(err, r.storeStates()))
}

// Setup implements match.Referee.
func (r *referee) Setup() error {
	defer r.census.duringSetup()()
	return r.traced(func() error {
		r.world.SetState(r.game.state)
		if len(r.game.phases) > 0 {
			r.world.SetPhase(r.game.phases[0])
		}
		if r.game.setup == nil {
			return nil
		}
		return r.edit(r.game.setup)
	})
}

// Adopt implements match.Referee.
func (r *referee) Adopt() (warnings []report.Problem, _ error) {
	if phase := r.world.Phase(); phase == "" && len(r.game.phases) > 0 {
		r.world.SetPhase(r.game.phases[0])
	} else if phase != "" && !slices.Contains(r.game.phases, phase) {
		return nil, r.locate(place{in: r.game.declaration}.at("phases"),
			fmt.Sprintf("the match in play is in phase %q, which the game no longer has", phase))
	}
	r.world.SetState(withDefaults(r.world.State(), r.game.state))
	for _, object := range r.world.Objects() {
		body := object.Body()
		if d := r.entity(object).definition; d != nil {
			r.world.SetObjectState(object, withDefaults(body.State, d.defaults))
		} else if body.Definition != "" {
			warning := report.Problem{Message: fmt.Sprintf(
				"%s %q is no longer defined: it stays in play, and does nothing until its file is back", body.Kind, body.Definition)}
			if !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings, nil
}

// withDefaults gives state each named key that it lacks. It does not look inside the keys that it
// has, since play may have emptied them on purpose.
func withDefaults(state, defaults *plain.Table) *plain.Table {
	for name, fallback := range defaults.Named() {
		if state.Get(name) == nil {
			state = state.With(name, fallback)
		}
	}
	return state
}

var resultSchema = schemaOf("winners", "list of integer", "text", "string?")

// Result implements match.Referee.
func (r *referee) Result() (result *match.Result, err error) {
	err = r.inspect(func() error {
		returned, err := r.call(r.game.result, r.self)
		if err == nil && lua.LVAsBool(returned) {
			result, err = r.readResult(returned)
		}
		return placeAt(r.game.result, err)
	})
	return result, err
}

func (r *referee) readResult(returned lua.LValue) (*match.Result, error) {
	table, _ := returned.(*lua.LTable)
	for _, key := range sortedKeys(resultSchema) {
		if why := r.refusal(resultSchema[key], field(table, key)); why != "" {
			return nil, fmt.Errorf("result.%s %s: return nil, or { winners = { seat, ... } }", key, why)
		}
	}
	result := &match.Result{Text: text(table, "text")}
	for _, winner := range items(field(table, "winners")) {
		seat := int(winner.(lua.LNumber))
		if seat < 1 || seat > r.world.Seats() || slices.Contains(result.Winners, seat) {
			return nil, fmt.Errorf("result.winners has seat %d twice, or there is no such seat", seat)
		}
		result.Winners = append(result.Winners, seat)
	}
	result.Text = cmp.Or(result.Text, r.wordResult(texts(field(table, "winners"))))
	return result, nil
}

func (r *referee) wordResult(winners []string) string {
	switch solo := r.world.Seats() == 1; {
	case solo && len(winners) == 0:
		return "You lose"
	case solo:
		return "You win"
	case len(winners) == 0:
		return "A draw"
	case len(winners) == 1:
		return "Seat " + winners[0] + " wins"
	}
	return "Seats " + strings.Join(winners, " and ") + " win"
}

// Info implements match.Referee.
func (r *referee) Info(seat int) (info *plain.Table, err error) {
	work, arguments := r.game.info, []lua.LValue{r.self, lua.LNumber(seat)}
	if seat == match.Spectator {
		work, arguments = r.game.publicInfo, arguments[:1]
	}
	if work == nil {
		return nil, nil
	}
	err = r.inspect(func() error {
		returned, err := r.call(work, arguments...)
		if err == nil {
			info, err = r.stateReader().ReadTable("info", returned)
		}
		return placeAt(work, err)
	})
	return info, err
}

// Query implements match.Referee.
func (r *referee) Query(seat int, name string, argument plain.Value) (reply plain.Value, err error) {
	query, err := lookUp(r.game.queries, "query", name)
	if err != nil {
		return nil, match.Refusal(err.Error())
	}
	err = r.inspect(func() error {
		returned, err := r.call(query, r.self, lua.LNumber(seat), r.writer.Write(argument))
		if err == nil {
			reply, err = r.messageReader(nil).Read("the reply", returned)
		}
		return placeAt(query, err)
	})
	return reply, err
}

// LastTrace implements match.Tracer.
func (r *referee) LastTrace() match.Trace {
	if r.trace.Empty() {
		return nil
	}
	return r.trace.For
}

// Trace implements match.Referee.
func (r *referee) Trace(seat int) *plain.Table { return r.trace.For(seat) }
