package script

// SeatChoice names seats from the point of view of a script.
type SeatChoice int

// The choices, which seatChoices spells.
const (
	You SeatChoice = iota
	Opponent
	Each
	EachOpponent
	TriggerSeat
	TurnSeat
)

// seatChoices are the words for them.
var seatChoices = []string{You: "you", Opponent: "opponent", Each: "each", EachOpponent: "each_opponent", TriggerSeat: "trigger", TurnSeat: "turn"}

// Possessive words whose something is.
func (c SeatChoice) Possessive() string {
	return [...]string{"your", "your opponent's", "each player's", "each opponent's", "that player's", "the active player's"}[c]
}

func (c SeatChoice) String() string {
	return [...]string{"you", "your opponent", "each player", "each opponent", "that player", "the active player"}[c]
}

// Seats lists those that a choice means, in turn from the run's own. The opponent is the next seat.
func (r *Run) Seats(choice SeatChoice) []int {
	if choice != Each && choice != EachOpponent {
		return []int{r.OneSeat(choice)}
	}
	seats := make([]int, r.World.Seats())
	for i := range seats {
		seats[i] = (r.Seat-1+i)%len(seats) + 1
	}
	if choice == EachOpponent {
		return seats[1:]
	}
	return seats
}

// OneSeat is the first of Seats.
func (r *Run) OneSeat(choice SeatChoice) int {
	switch choice {
	case Opponent, EachOpponent:
		return r.Seat%r.World.Seats() + 1
	case TriggerSeat:
		if seat, _ := r.Detail("seat").(float64); seat >= 1 && int(seat) <= r.World.Seats() {
			return int(seat)
		}
		if seat := SeatOf(r.Source); seat != 0 {
			return seat
		}
		return r.World.Turn()
	case TurnSeat:
		return r.World.Turn()
	}
	return r.Seat
}

// Includes reports whether a seat is among those that a choice means. Any other seat is an opponent.
func (r *Run) Includes(choice SeatChoice, seat int) bool {
	switch choice {
	case Each:
		return true
	case Opponent, EachOpponent:
		return seat != 0 && seat != r.Seat
	}
	return seat == r.OneSeat(choice)
}
