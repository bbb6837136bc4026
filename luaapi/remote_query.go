package luaapi

import (
	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

const maxQueriesKept = 1000

// queries keeps the server's answers, so that a view may ask in every frame, and has something to show while one is late.
type queries struct {
	kept  map[string]*keptAnswer // by name and argument
	named map[string]bool        // that have been asked at all
}

type keptAnswer struct {
	answer
	of     moment
	asking bool
}

// moment tells one state of a server's match from the next. A revision alone may come round again after a restart.
type moment struct {
	revision int
	view     *match.View
}

func momentOf(state client.State) moment { return moment{state.Revision, state.View} }

func (q *queries) find(key string) *keptAnswer {
	if q.kept[key] == nil {
		if q.kept == nil || len(q.kept) == maxQueriesKept {
			q.kept = map[string]*keptAnswer{}
		}
		q.kept[key] = &keptAnswer{answer: answer{err: errNoReply}}
	}
	return q.kept[key]
}

// Query gives the last answer to the same question while the new one is late. When that comes, the view counts as changed.
func (v *remoteVenue) Query(_ int, name string, argument plain.Value) (plain.Value, error) {
	state, server := v.remote.state, v.remote.client
	spelt, _ := wire.Value{Value: argument}.MarshalJSON() // plain data always has JSON
	kept := v.queries.find(name + " " + string(spelt))
	if kept.of != momentOf(state) && !kept.asking && state.Connected && !v.errands.full() {
		patience := v.patience()
		if !v.queries.named[name] { // a view may have nothing to show without it
			v.queries.named[name], patience = true, longPatience
		}
		var fresh answer
		kept.asking = true
		v.errands.run(patience, func() { fresh.value, fresh.err = server.Query(v.remote.life, name, argument) }, func(late bool) {
			if kept.asking = false; server.State().Err == nil {
				kept.answer, kept.of = fresh, momentOf(state)
			}
			if late {
				v.retold++
			}
		})
	}
	return kept.value, kept.err
}
