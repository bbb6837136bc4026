// Package wire is the protocol of network play: the messages, and their JSON. docs/protocol.md describes it.
package wire

import (
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// Version is the protocol's. Both sides must have the same.
const Version = 1

// The most bytes that one message may have.
const (
	MaxRequest = 32 << 10
	MaxMessage = 64 << 20
)

// Request is what a client sends: first Hello, then Sit, and then any of the rest, each with an ID. It has one of them.
type Request struct {
	// ID grows with each request of a seat, across connections. An action is done once, however often it is sent.
	ID    int64  `json:"id,omitempty"`
	Hello *Hello `json:"hello,omitempty"`
	Sit   *Sit   `json:"sit,omitempty"`
	Act   *Act   `json:"act,omitempty"`
	Query *Query `json:"query,omitempty"`
	Auto  bool   `json:"auto,omitempty"`  // the server's bot is to take one action for the seat
	Start bool   `json:"start,omitempty"` // bots are to fill the empty seats
}

// Hello opens a connection.
type Hello struct {
	Protocol int `json:"protocol"`
}

// Sit asks for a new seat, for the seat of a Token, or to watch.
type Sit struct {
	Name     string `json:"name,omitempty"`
	Token    string `json:"token,omitempty"`
	Spectate bool   `json:"spectate,omitempty"`
	Table    int    `json:"table,omitempty"` // the one to watch; 0 for the newest
}

// Act is an action of the connection's own seat.
type Act struct {
	Revision int    `json:"revision"` // of the view that it was chosen from
	Name     string `json:"name"`
	Choice   Value  `json:"choice,omitzero"`
	Times    int    `json:"times,omitempty"`
}

// Query is one of the game's declared questions.
type Query struct {
	Name     string `json:"name"`
	Argument Value  `json:"argument,omitzero"`
}

// Message is what the server sends. It has one of these.
type Message struct {
	Welcome *Welcome `json:"welcome,omitempty"`
	Seated  *Seated  `json:"seated,omitempty"`
	Update  *Update  `json:"update,omitempty"`
	Reply   *Reply   `json:"reply,omitempty"`
	Notice  *Notice  `json:"notice,omitempty"`
	Bye     *Error   `json:"bye,omitempty"` // why the server is closing the connection
}

// Welcome answers Hello with what a player needs in order to play here.
type Welcome struct {
	Protocol int         `json:"protocol"`
	Game     string      `json:"game"` // the id of the mod that is served
	Mods     []match.Mod `json:"mods"` // it, its dependencies and the add-ons, in load order
}

// Seated answers Sit. An Update follows.
type Seated struct {
	Table int    `json:"table"`
	Seat  int    `json:"seat,omitempty"`  // 0 for a spectator
	Token string `json:"token,omitempty"` // takes the seat again
	Done  int64  `json:"done,omitempty"`  // the ID of the seat's last request that changed the match
}

// Update is the table as it is now, with what has happened since the last.
type Update struct {
	Revision int            `json:"revision"`
	Waiting  bool           `json:"waiting,omitempty"` // for players, so the match has not started
	Players  []Player       `json:"players"`           // by seat
	View     *View          `json:"view,omitempty"`    // nil if it is as before
	Events   []*plain.Table `json:"events,omitempty"`
}

// Player is who has a seat.
type Player struct {
	Seat   int    `json:"seat"`
	Name   string `json:"name,omitempty"` // only a person has one
	Status Status `json:"status"`
}

// Status says who plays a seat.
type Status string

// What a seat can be.
const (
	Empty   Status = "empty"    // it waits for a person
	Present Status = "present"  // its person is connected
	Away    Status = "away"     // its person is not, and is waited for
	StandIn Status = "stand_in" // a bot plays until its person is back
	Bot     Status = "bot"
)

// Reply answers the request with that ID. Any Update that the request caused comes first.
type Reply struct {
	ID    int64  `json:"id"`
	Value Value  `json:"value,omitzero"` // of a query
	Error *Error `json:"error,omitempty"`
}

// Notice is a line for the player to read.
type Notice struct {
	Text    string `json:"text"`
	Trouble bool   `json:"trouble,omitempty"` // something has gone wrong
}
