package luaapi

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hotdeck/engine/client"
	"hotdeck/engine/wire"
)

// The keys of the notices about a server's table. One of the server's own is followed by a number.
const (
	awaitedNotice    = "awaited"
	connectionNotice = "connection"
	slowNotice       = "slow"
	newsNotice       = "news "
)

const (
	startKey     = "f6"
	newsLifetime = 6 * time.Second
	maxNewsShown = 3
)

// herald tells a player what goes on around the match: who is awaited, the server's news and the state of the connection.
type herald struct {
	teller *reloader
	start  func()

	news    int           // how many pieces there have been
	players []wire.Player // as last told
	lost    bool          // a notice of that is up
	ended   bool          // and it is for good
}

func (h *herald) tell(state client.State, news []wire.Notice) {
	if state.Connected && h.lost {
		h.lost, h.ended = false, false
		h.teller.tell(connectionNotice, nil)
	}
	for _, notice := range news {
		if notice.Trouble && !state.Connected { // it stays for as long as that is so
			h.lost = true
			h.teller.tell(connectionNotice, &Notice{Level: Warning, Title: notice.Text})
		} else {
			h.tellNews(notice)
		}
	}
	over := state.View.Result != nil
	if state.Err != nil && !over && !h.ended {
		h.lost, h.ended = true, true
		h.teller.tell(connectionNotice, &Notice{Level: Error, Title: "You are no longer at the table.", Lines: []NoticeLine{{Text: state.Err.Error()}}})
	}
	if over || !state.Connected {
		state.Players = nil
	}
	if !slices.Equal(state.Players, h.players) {
		h.players = state.Players
		h.teller.tell(awaitedNotice, h.awaited(state))
	}
}

func (h *herald) tellNews(news wire.Notice) {
	notice := &Notice{Title: news.Text, Lifetime: newsLifetime}
	if news.Trouble {
		notice.Level, notice.Lifetime = Warning, warningLifetime
	}
	h.news++
	h.teller.tell(newsNotice+strconv.Itoa(h.news%maxNewsShown), notice)
}

// awaited returns nil if the table is waiting for nobody.
func (h *herald) awaited(state client.State) *Notice {
	var empty int
	var away []string
	for _, player := range state.Players {
		switch player.Status {
		case wire.Empty:
			empty++
		case wire.Away:
			away = append(away, cmp.Or(player.Name, "seat "+strconv.Itoa(player.Seat)))
		}
	}
	switch {
	case empty > 0:
		return h.gathering(state, empty)
	case len(away) > 0:
		return &Notice{Title: "Waiting for " + strings.Join(away, " and ") + " to come back"}
	}
	return nil
}

func (h *herald) gathering(state client.State, empty int) *Notice {
	notice := &Notice{Title: fmt.Sprintf("Waiting for %d more players", empty)}
	if empty == 1 {
		notice.Title = "Waiting for one more player"
	}
	for _, line := range Roster(state) {
		notice.Lines = append(notice.Lines, NoticeLine{Text: line})
	}
	if state.Seat != 0 {
		notice.Buttons = []Button{{Label: "Start with bots", Key: startKey, Press: h.start}}
	}
	return notice
}

// Roster says who has each seat of a server's table, a line for each.
func Roster(state client.State) (lines []string) {
	for _, player := range state.Players {
		who := cmp.Or(player.Name, "a player")
		switch {
		case player.Seat == state.Seat:
			who = "you"
		case player.Status == wire.Empty:
			who = "empty"
		case player.Status == wire.Bot:
			who = "a bot"
		case player.Status == wire.Away:
			who += ", who has dropped"
		case player.Status == wire.StandIn:
			who = "a bot, standing in for " + who
		}
		lines = append(lines, fmt.Sprintf("Seat %d: %s", player.Seat, who))
	}
	return lines
}
