package luaapi

import (
	"context"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// errNotOnline refuses what needs the hidden state, which only the server has.
const errNotOnline match.Refusal = "that is not available in a network match"

func (v *remoteVenue) commandLine() launch { return launch{match: true, players: true} }
func (v *remoteVenue) handBack()           { v.opened = false }

// open gives the match in play, whatever is asked. Once the view has seen that to its end, it takes a place at a new table.
func (v *remoteVenue) open(asked *plain.Table, _ bool) error {
	state := v.remote.state
	if over := state.View.Result != nil || state.Err != nil; over && v.opened && wantsSaving(asked) && !v.moving {
		v.moveOn()
	}
	v.opened = true
	return nil
}

// moveOn leaves the old table in view until there is a new one.
func (v *remoteVenue) moveOn() {
	r := v.remote
	options := r.options.Client
	options.Token, options.Table = "", 0
	var joined *client.Client
	var err error
	v.moving = true
	dial := func() {
		if joined, err = client.Dial(r.life, r.invitation, options); err == nil {
			context.AfterFunc(r.life, joined.Close) // even if no frame comes to take it
		}
	}
	v.errands.run(longPatience, dial, func(bool) {
		if v.moving = false; err != nil {
			r.herald.tellNews(wire.Notice{Text: "There is no new table: " + err.Error(), Trouble: true})
			return
		}
		go r.client.Close() // which waits for the server's farewell
		r.sitAt(joined)
		v.queries = queries{named: map[string]bool{}}
	})
}

func (v *remoteVenue) summarise() (*plain.Table, error)  { return nil, ErrNothingSaved }
func (v *remoteVenue) whyNoResume() error                { return errNotOnline }
func (v *remoteVenue) resume() error                     { return errNotOnline }
func (v *remoteVenue) suggest(int) (match.Action, error) { return match.Action{}, errNotOnline }

// The seed and the replay would give the hidden cards away. The seed is empty rather than refused, as a view takes it for granted.
func (v *remoteVenue) seed() string            { return "" }
func (v *remoteVenue) record() ([]byte, error) { return nil, errNotOnline }

func (v *remoteVenue) watchReplay([]byte) error            { return errNotOnline }
func (v *remoteVenue) advance(int) (replayProgress, error) { return replayProgress{}, errNoReplay }
