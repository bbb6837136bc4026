package luaapi

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// These are no refusals, so a view leaves it to the host's notices to explain them.
var (
	errNoReply = errors.New("the server has not replied yet")
	errOffline = errors.New("there is no connection to the server")
)

// remoteVenue is a Remote as a venue. It has one seat, whichever a handle names, and never keeps a frame waiting for long.
type remoteVenue struct {
	remote   *Remote
	errands  errands
	queries  queries
	scripted bool

	opened  bool          // whether the view has taken the present match
	acting  bool          // an action has had no reply
	moving  bool          // to a new table
	slow    bool          // a notice of that is up
	retold  int           // how often the view has had to look again, for a late answer or a player's name
	players []wire.Player // as it then was

	// When the last frame ended, in real time and on the game's clock.
	framed   time.Time
	framedAt float64
}

func newRemoteVenue(remote *Remote, scripted bool) *remoteVenue {
	return &remoteVenue{remote: remote, scripted: scripted, queries: queries{named: map[string]bool{}}}
}

func (v *remoteVenue) Revision() int                 { return v.remote.revision + v.retold }
func (v *remoteVenue) View(int) (*match.View, error) { return v.remote.state.View, nil }
func (v *remoteVenue) Events(int) []*plain.Table     { return v.remote.Events() }

// Pause does nothing, as the match is not one player's to stop.
func (v *remoteVenue) Pause(bool) {}

func (v *remoteVenue) saveFolder() *disk { return v.remote.disk }
func (v *remoteVenue) seats() []int      { return []int{v.remote.state.View.Seat} }

// playerName calls a seat that waits for a person by its number, so that a view does not take it for a bot's.
func (v *remoteVenue) playerName(seat int) string {
	for _, player := range v.remote.state.Players {
		if player.Seat == seat && seat != v.remote.state.Seat && player.Status != wire.Bot {
			return cmp.Or(player.Name, "Player "+strconv.Itoa(seat))
		}
	}
	return ""
}

func (v *remoteVenue) seatAsked() int {
	if state := v.remote.state; v.opened && state.View.Prompt != nil && state.View.Prompt.Seat == state.Seat && !state.Waiting {
		return state.Seat
	}
	return 0
}

// patience is long under a script, which has nobody to keep waiting and needs each reply.
func (v *remoteVenue) patience() time.Duration {
	if v.scripted {
		return longPatience
	}
	return briefPatience
}

// Send returns errNoReply if the reply is late. The action may then still happen, and a notice tells of a refusal.
func (v *remoteVenue) Send(_ int, action match.Action) error {
	state, server := v.remote.state, v.remote.client
	return v.act(func() error { return server.Send(v.remote.life, state.Revision, action) })
}

func (v *remoteVenue) start() {
	server := v.remote.client
	if refusal, ok := errors.AsType[match.Refusal](v.act(func() error { return server.Start(v.remote.life) })); ok {
		v.tellTrouble(refusal)
	}
}

func (v *remoteVenue) act(request func() error) error {
	switch state := v.remote.state; {
	case state.Seat == 0:
		return errSpectating
	case !state.Connected:
		return errOffline
	case v.acting:
		return errNoReply
	}
	var err error
	v.acting = true
	inTime := v.errands.run(v.patience(), func() { err = request() }, func(late bool) {
		v.acting = false
		v.remote.Poll()
		if _, refused := errors.AsType[match.Refusal](err); err != nil && (late || !refused) && v.remote.state.Err == nil {
			v.tellTrouble(err)
		}
	})
	if !inTime {
		return errNoReply
	}
	return err
}

func (v *remoteVenue) tellTrouble(err error) {
	v.remote.herald.tellNews(wire.Notice{Text: "That was not done: " + err.Error(), Trouble: true})
}

func (v *remoteVenue) catchUp(now, _ float64) {
	if v.scripted {
		time.Sleep(min(time.Second, time.Duration((now-v.framedAt)*float64(time.Second))-time.Since(v.framed)))
		v.framed, v.framedAt = time.Now(), now
	}
	v.errands.collect()
	v.remote.Poll()
	v.remote.disk.tellTrouble()
	if players := v.remote.state.Players; !slices.Equal(players, v.players) {
		v.players = players
		v.retold++
	}

	if slow := v.errands.slow() && v.remote.state.Connected; slow != v.slow {
		var notice *Notice
		if v.slow = slow; slow {
			notice = &Notice{Level: Warning, Title: "The server is slow to reply..."}
		}
		v.remote.reloader.tell(slowNotice, notice)
	}
}
