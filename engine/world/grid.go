package world

import "slices"

// GridSpec declares a row of slots, which each board has Count of to begin with.
type GridSpec struct {
	Name         string
	Slots, Count int
	Grows        bool // it gains slots as they are needed
}

// Grid is all of a board's grids of one name, whose slots are numbered through.
type Grid struct {
	GridSpec
	Seat int
}

// Grids returns every board's grids.
func (w *World) Grids() (grids []Grid) {
	if board := slices.IndexFunc(w.layout.Zones, func(z ZoneSpec) bool { return z.Name == w.board }); board >= 0 {
		for _, spec := range w.layout.Grids {
			for _, seat := range w.owners(w.layout.Zones[board].PerSeat) {
				grids = append(grids, w.grid(spec, seat))
			}
		}
	}
	return grids
}

func (w *World) grid(spec GridSpec, seat int) Grid {
	spec.Count += int(w.addedGrids[counterKey{spec.Name, seat}])
	return Grid{spec, seat}
}

// AddGrids gives a board more grids of a declared name.
func (w *World) AddGrids(board *Zone, name string, count int) {
	key := counterKey{name, board.Seat()}
	assignKey(w, w.addedGrids, key, w.addedGrids[key]+float64(count))
}

// FreeSlots returns up to so many empty slots of a board's grids of that name.
func (w *World) FreeSlots(board *Zone, name string, wanted int) (slots []int) {
	at := slices.IndexFunc(w.layout.Grids, func(g GridSpec) bool { return g.Name == name })
	if at < 0 {
		return nil
	}
	grid, taken := w.grid(w.layout.Grids[at], board.Seat()), map[int]bool{}
	for _, object := range board.objects {
		if object.pose.Grid == name {
			taken[object.pose.Slot] = true
		}
	}
	for slot := 1; len(slots) < wanted && grid.Count > 0 && (grid.Grows || slot <= grid.Slots*grid.Count); slot++ {
		if !taken[slot] {
			slots = append(slots, slot)
		}
	}
	return slots
}
