package luaapi

import "time"

// Level is how much a Notice matters.
type Level uint8

// Information and warnings are toasts at the top of the window. An error is a wide banner above them.
const (
	Info Level = iota
	Warning
	Error
)

// Notice is a message from the host, drawn above the game.
type Notice struct {
	Level    Level
	Title    string
	Lines    []NoticeLine
	Lifetime time.Duration // zero keeps it until it is taken down
	Buttons  []Button

	shortcuts []Button // that have a key, and take no room
}

// NoticeLine is a paragraph of a Notice, which is wrapped to fit.
type NoticeLine struct {
	Text string
	Code bool // a line of source, set apart in a fixed-width font
}

// Button is a choice on a Notice. The game hears neither a click on it nor its key.
type Button struct {
	Label string
	Key   string // a LÖVE key name such as "f8", or ""
	Press func() // called between frames, on the goroutine of Game.Run
}
