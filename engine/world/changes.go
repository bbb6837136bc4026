package world

// Changes counts what has been done since the last Commit and still stands, less random draws and notes.
func (w *World) Changes() int { return len(w.journal) - len(w.uncounted) }

// Note is OnRollback for an observer's record, which is not among the Changes.
func (w *World) Note(undo func()) {
	w.leaveUncounted()
	w.OnRollback(undo)
}

// leaveUncounted keeps the journal's next entry out of Changes.
func (w *World) leaveUncounted() { w.uncounted = append(w.uncounted, w.Mark()) }

func (w *World) forgetUncounted(from Mark) {
	for len(w.uncounted) > 0 && w.uncounted[len(w.uncounted)-1] >= from {
		w.uncounted = w.uncounted[:len(w.uncounted)-1]
	}
}
