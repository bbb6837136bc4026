package script

// delivery is a signal with those who were listening when it was raised.
type delivery struct {
	call      Call
	listeners []Scriptable
}

// Signal sends a call to every listener in turn. One that is raised during another's broadcast
// waits until that ends; the waiting signals then go first in, first out.
func (e *Engine) Signal(call Call) error {
	listeners, err := e.host.Listeners(call.Trigger)
	if err != nil || len(listeners) == 0 {
		return err
	}
	e.queue = append(e.queue, delivery{call, listeners})
	if e.broadcasting {
		return nil
	}
	e.broadcasting = true
	defer func() { e.broadcasting, e.queue = false, e.queue[:0] }()
	for i := 0; i < len(e.queue); i++ { // the queue grows meanwhile
		next := e.queue[i]
		for _, listener := range next.listeners {
			if !e.host.Present(listener) {
				continue
			}
			if _, err := e.Activate(listener, next.call); err != nil {
				return err
			}
		}
	}
	return nil
}
