package server

import (
	"cmp"
	"crypto/tls"
	"io/fs"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
	"hotdeck/engine/wire"
)

// Game is one copy of the rules. It serves one table, on one goroutine at a time.
type Game interface {
	// NewMatch sets up a match that keeps its history, and has events for that audience.
	NewMatch(audience []int) (*match.Match, error)
	// Resume is NewMatch for one that was encoded.
	Resume(encoded []byte, audience []int) (*match.Match, []report.Problem, error)
	// Bot plays the seats that no person does.
	Bot() match.Bot
	// Reload moves the match to the rules' files as they are now, and reports whether they had changed.
	Reload(*match.Match) (changed bool, warnings []report.Problem, err error)
	Close()
}

// Host is what a server needs of the program around it. Any goroutine may call it.
type Host interface {
	// Load returns a new copy of the rules.
	Load() (Game, error)
	// Welcome names the mods that Load gives now.
	Welcome() wire.Welcome
	// Log tells whoever runs the server. It is not for a player, as the rules' faults can name hidden cards.
	Log(text string)
	// Keep hears of each new error in the rules, just after it is logged.
	Keep(fault error)
}

// Config says where and how to serve.
type Config struct {
	// Folder holds the invitation and the tables. It is created, and only one server can have it.
	Folder string
	// Address is a host, a port after a colon, or both. With no host it is loopback.
	// With no port, or port 0, it is the one that the folder was last served on, or else any.
	Address string
	// Hostname is how the invitation names this machine, if not as Address does.
	Hostname string
	// Certificate, if set, turns on TLS.
	Certificate *tls.Certificate
	// Site, if set, is what a browser gets at the invitation. Browsers keep its files for good, but for index.html and any .txt.
	Site fs.FS

	// People is how many seats of a table, from the first, are for people. Zero is one.
	People int
	// Wait is how long after its first player a table starts with bots in the empty seats. Zero is for ever.
	Wait time.Duration
	// BotDelay is the pause before a bot's action.
	BotDelay time.Duration

	Limits
}

// Limits bound what clients can use. A zero stands for the default.
type Limits struct {
	Tables      int
	Connections int
	Spectators  int // of one table
	Rate        int // requests a second on one connection, past which it is slowed
	Backlog     int // bytes that may wait to be sent to one client, past which it is dropped

	Hello   time.Duration // for a connection to ask for a place
	StandIn time.Duration // that a seat waits for its person before a bot plays it
	Linger  time.Duration // that a table which has ended or not begun is kept with nobody there
	Abandon time.Duration // the same for a match in play, and the longest that a finished one is kept
}

func (l Limits) orDefaults() Limits {
	return Limits{
		Tables: cmp.Or(l.Tables, 64), Connections: cmp.Or(l.Connections, 1024), Spectators: cmp.Or(l.Spectators, 32),
		Rate: cmp.Or(l.Rate, 200), Backlog: cmp.Or(l.Backlog, 4<<20),
		Hello: cmp.Or(l.Hello, 10*time.Second), StandIn: cmp.Or(l.StandIn, 30*time.Second),
		Linger: cmp.Or(l.Linger, 2*time.Minute), Abandon: cmp.Or(l.Abandon, time.Hour),
	}
}
