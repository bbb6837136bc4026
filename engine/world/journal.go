package world

// Mark is a point in the journal to roll back to. The zero Mark is the last Commit.
type Mark int

// Mark returns the present point. Marks nest, and last until the next Commit.
func (w *World) Mark() Mark { return Mark(len(w.journal)) }

// Rollback undoes every change made since mark.
func (w *World) Rollback(mark Mark) {
	for i := len(w.journal) - 1; i >= int(mark); i-- {
		w.journal[i]()
	}
	clear(w.journal[mark:])
	w.journal = w.journal[:mark]
	w.forgetUncounted(mark)
}

// Commit makes every change so far permanent.
func (w *World) Commit() {
	clear(w.journal)
	w.journal, w.uncounted = w.journal[:0], w.uncounted[:0]
}

// OnRollback journals how to undo a change to something that the world does not hold.
func (w *World) OnRollback(undo func()) { w.journal = append(w.journal, undo) }

func assign[T any](w *World, field *T, value T) {
	old := *field
	*field = value
	w.OnRollback(func() { *field = old })
}

func assignKey[K comparable, V any](w *World, entries map[K]V, key K, value V) {
	old, had := entries[key]
	entries[key] = value
	w.OnRollback(func() {
		if had {
			entries[key] = old
		} else {
			delete(entries, key)
		}
	})
}
