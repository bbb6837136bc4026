package wire

// Error is why a request failed, or a connection was closed.
type Error struct {
	Code Code   `json:"code"`
	Text string `json:"text"`
}

func (e *Error) Error() string { return e.Text }

// Code is the kind of an Error.
type Code string

// The codes of a Reply. Nothing has changed.
const (
	Refused     Code = "refused"      // the rules do not allow it
	Stale       Code = "stale"        // the seat's choices have changed since the view that it names
	RulesFailed Code = "rules_failed" // only the server is told how. It can also be a Bye, when no table can be set up
	NotSaved    Code = "not_saved"    // the server could not write it down. It can also be a Bye, to a new player
)

// The codes of a Bye.
const (
	WrongProtocol Code = "wrong_protocol"
	Malformed     Code = "malformed"
	Oversized     Code = "oversized"
	TooFrequent   Code = "too_frequent"
	UnknownToken  Code = "unknown_token"
	NoTable       Code = "no_table"
	Full          Code = "full"
	Replaced      Code = "replaced" // another connection has the seat
	Closed        Code = "closed"   // the table has been freed
	Stopping      Code = "stopping" // the server is, and may be back
)
