package world

import "hotdeck/engine/plain"

// Facing is which side of an object is up. With none, it lies as its zone's objects do.
type Facing string

// The facings.
const (
	FaceUp   Facing = "up"
	FaceDown Facing = "down"
)

// Seats is a set of them.
type Seats uint64

// MaxSeats is how many a Seats can hold.
const MaxSeats = 64

// Spectator stands where a seat is wanted for someone who has none, and so sees only what is public.
const Spectator = -1

// Has reports whether a seat is in the set.
func (s Seats) Has(seat int) bool { return seat >= 1 && s&(1<<(seat-1)) != 0 }

// With returns the set with a seat added.
func (s Seats) With(seat int) Seats { return s | 1<<(seat-1) }

// Without returns the set with a seat taken out.
func (s Seats) Without(seat int) Seats { return s &^ (1 << (seat - 1)) }

// Pose is how an object lies where it is. All of it is public.
type Pose struct {
	Facing   Facing       `json:"facing,omitempty"`
	Viewers  Seats        `json:"viewers,omitempty"` // who has looked at it, though it is hidden
	Rotation int          `json:"rotation,omitempty"`
	Host     plain.Ref    `json:"host,omitempty"` // what it is attached to
	Grid     string       `json:"grid,omitempty"`
	Slot     int          `json:"slot,omitempty"` // in that grid, from 1
	Spot     *plain.Table `json:"spot,omitempty"` // x and y, for a board with no grid
}

// Pose returns how the object lies.
func (o *Object) Pose() Pose { return o.pose }

// FaceUp reports whether the object lies face up. In a hand it does, though only its owner sees it.
func (o *Object) FaceUp() bool {
	return o.pose.Facing == FaceUp || o.pose.Facing == "" && (o.zone == nil || o.zone.spec.Visible != VisibleToNone)
}

// VisibleTo reports whether a seat may know what the object is. A seat knows what it has laid face down.
func (o *Object) VisibleTo(seat int) bool {
	switch {
	case o.pose.Facing == FaceUp || o.pose.Viewers.Has(seat):
		return true
	case o.pose.Facing == FaceDown && o.zone.Seat() != seat:
		return false
	}
	return o.zone.VisibleTo(seat)
}

func (w *World) witnesses(object *Object) (seats Seats) {
	for seat := 1; seat <= w.seats; seat++ {
		if object.VisibleTo(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// noteReveals counts an object that some seat sees now and did not before.
func (w *World) noteReveals(object *Object, before Seats) {
	for seat := 1; seat <= w.seats; seat++ {
		if object.VisibleTo(seat) && !before.Has(seat) {
			w.reveals[seat]++
		}
	}
}

// SetPose changes how an object lies.
func (w *World) SetPose(object *Object, pose Pose) {
	old, before := object.pose, w.witnesses(object)
	object.pose = pose
	if pose.Facing == old.Facing {
		w.OnRollback(func() { object.pose = old })
	} else {
		w.notePlace(object)
		w.OnRollback(func() {
			object.pose = old
			w.notePlace(object)
		})
	}
	w.noteReveals(object, before)
}

// Turned returns a pose with the given side up, in the one form that equal states have.
func (o *Object) Turned(faceUp bool) Pose {
	pose, usual := o.pose, o.zone == nil || o.zone.spec.Visible != VisibleToNone
	switch pose.Viewers = 0; {
	case faceUp == usual:
		pose.Facing = ""
	case faceUp:
		pose.Facing = FaceUp
	default:
		pose.Facing = FaceDown
	}
	return pose
}

// Attachments returns the objects that are attached to host.
func (w *World) Attachments(host *Object) (attached []*Object) {
	for _, zone := range w.zones {
		if !zone.IsBoard() {
			continue
		}
		for _, object := range zone.objects {
			if object.pose.Host == host.id {
				attached = append(attached, object)
			}
		}
	}
	return attached
}

// poseAfter is what is left of an object's pose in another zone. One can be laid on the board face down.
func (o *Object) poseAfter(to *Zone) (pose Pose) {
	switch {
	case o.zone.IsBoard() && to.IsBoard():
		pose = o.pose
		pose.Grid, pose.Slot, pose.Spot = "", 0, nil
	case to.IsBoard() && o.pose.Facing == FaceDown:
		pose.Facing = FaceDown
	}
	return pose
}

func (w *World) leaveBoard(object *Object) {
	for _, attached := range w.Attachments(object) {
		pose := attached.pose
		pose.Host = 0
		w.SetPose(attached, pose)
	}
}
