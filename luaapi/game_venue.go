package luaapi

import (
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/player"
)

// venue is where a view's matches are played: in a Session, or at a server's table. A Game knows no more of either.
type venue interface {
	player.Table
	lobby
	archive

	// seats returns those that are played at this keyboard.
	seats() []int
	// playerName returns that of a person who plays a seat from elsewhere, or "".
	playerName(seat int) string
	// seatAsked returns the one of them that a prompt waits for, in a match that the view has opened, or 0.
	seatAsked() int
	suggest(seat int) (match.Action, error)
	// catchUp lets the other seats' play in, between frames. Its arguments are in seconds of the game's clock.
	catchUp(now, botDelay float64)
	saveFolder() *disk
}

// lobby is how a view comes by a match.
type lobby interface {
	commandLine() launch
	// open takes the argument of rules.open, which may be nil. With keepMatch the view has restarted for the sake of an edit.
	open(asked *plain.Table, keepMatch bool) error
	// handBack leaves the match in play for the next open.
	handBack()

	// summarise returns what a menu may show of the saved match.
	summarise() (*plain.Table, error)
	whyNoResume() error
	resume() error
}

// launch is what the command line has settled.
type launch struct{ match, players, continuing bool }

// archive is what lets a match be played again.
type archive interface {
	seed() string
	record() ([]byte, error)
	watchReplay(recorded []byte) error
	advance(count int) (replayProgress, error)
}

type replayProgress struct{ played, length int }
