package luaapi

import (
	"cmp"
	"fmt"
	"strconv"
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
	newsLifetime = 4 * time.Second
	maxNewsShown = 3
)

// herald tells a player what goes on around the match: who is awaited, the server's news and the state of the connection.
type herald struct {
	teller *reloader
	start  func()

	news     int    // how many pieces there have been
	awaiting string // the words of that notice
	lost     bool   // a notice of that is up
	ended    bool   // and it is for good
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
	if state.Err != nil && !h.ended {
		h.lost, h.ended = true, true
		h.teller.tell(connectionNotice, sentAway(state))
	}
	notice := h.awaited(state)
	if words := wordsOf(notice); words != h.awaiting {
		h.awaiting = words
		h.teller.tell(awaitedNotice, notice)
	}
}

// sentAway returns nil after the end of a match, when a server is free to clear the table.
func sentAway(state client.State) *Notice {
	if state.View.Result != nil {
		return nil
	}
	return &Notice{Level: Error, Title: "You are no longer at the table.", Lines: []NoticeLine{{Text: state.Err.Error()}}}
}

func wordsOf(notice *Notice) string {
	if notice == nil {
		return ""
	}
	return fmt.Sprint(notice.Title, notice.Lines)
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
	if !state.Connected || state.View.Result != nil {
		return nil
	}
	due, empty := state.View.Turn, 0
	if state.View.Prompt != nil {
		due = state.View.Prompt.Seat
	}
	for _, player := range state.Players {
		if player.Status == wire.Empty {
			empty++
		} else if player.Status == wire.Away && player.Seat == due && !state.Waiting {
			return &Notice{Title: "Waiting for " + cmp.Or(player.Name, "a player") + " to come back"}
		}
	}
	if empty == 0 {
		return nil
	}
	return h.gathering(state, empty)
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
