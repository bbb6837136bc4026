package script

import (
	"slices"

	"hotdeck/engine/world"
)

// delivery is a signal with those who were listening when it was raised.
type delivery struct {
	call        Call
	first, last int // in Engine.listeners
}

// Signal sends a call to every listener in turn. One that is raised during another's broadcast
// waits until that ends; the waiting signals then go first in, first out.
func (e *Engine) Signal(call Call) error {
	from := len(e.queue)
	if err := e.enqueue(call, nil); err != nil {
		return err
	}
	return e.broadcast(from)
}

// Wants reports whether Raise would have anyone to tell, so that its details need not be made otherwise.
func (e *Engine) Wants(signal string) bool {
	return e.probe == nil && (e.Host.Hears(signal) || e.Host.Observed() || e.Host.Watched() || e.Tracing())
}

// Raise is Signal for a change that a task or the host has made. It waits for the next Flush.
// The witnesses hear it first, as they were when Witnesses listed them.
func (e *Engine) Raise(source Member, signal string, details *Details, witnesses ...Listener) error {
	if source != nil {
		details.Pairs = append(details.Pairs, "source", source)
	}
	return e.enqueue(Call{Source: source, Trigger: signal, Details: details}, witnesses)
}

// Witnesses returns those of some members that listen for a signal from the board, which they are about to leave together.
func (e *Engine) Witnesses(signal string, leaving []Member) ([]Listener, error) {
	if !e.Host.Hears(signal) || e.probe != nil {
		return nil, nil
	}
	listeners, err := e.Host.Listeners(nil, signal)
	listeners = slices.DeleteFunc(listeners, func(l Listener) bool { return l.State != world.BoardState || !slices.Contains(leaving, l.Member) })
	for i := range listeners {
		listeners[i].Parting = true
	}
	return listeners, err
}

// Aside runs fn as if no signal were waiting or under way, and with no trace. It drops any that fn leaves waiting.
func (e *Engine) Aside(fn func() error) error {
	queue, listeners, broadcasting, holding, trace := e.queue, e.listeners, e.broadcasting, e.holding, e.trace
	e.queue, e.listeners, e.broadcasting, e.holding, e.trace = nil, nil, false, 0, nil
	defer func() {
		e.queue, e.listeners, e.broadcasting, e.holding, e.trace = queue, listeners, broadcasting, holding, trace
	}()
	return fn()
}

// Pending returns how many signals have been raised and wait for their broadcast.
func (e *Engine) Pending() int { return len(e.queue) }

// Flush broadcasts what has been raised, unless that must wait for a broadcast to end or for costs to be paid.
func (e *Engine) Flush() error {
	if e.holding > 0 || len(e.queue) == 0 {
		return nil
	}
	return e.broadcast(0)
}

func (e *Engine) enqueue(call Call, witnesses []Listener) (err error) {
	first := len(e.listeners)
	if e.listeners, err = e.Host.Listeners(append(e.listeners, witnesses...), call.Trigger); err != nil {
		return err
	}
	if others := first + len(witnesses); len(witnesses) > 0 {
		kept := slices.DeleteFunc(e.listeners[others:], func(l Listener) bool {
			return slices.ContainsFunc(witnesses, func(w Listener) bool { return w.Member == l.Member })
		})
		e.listeners = e.listeners[:others+len(kept)]
	}
	if len(e.listeners) > first || e.Host.Observed() {
		e.queue = append(e.queue, delivery{call, first, len(e.listeners)})
	}
	return nil
}

// broadcast delivers the queue from a place on.
func (e *Engine) broadcast(from int) error {
	if e.broadcasting || from == len(e.queue) {
		return nil
	}
	e.broadcasting = true
	listeners := e.queue[from].first
	defer func() { e.broadcasting, e.queue, e.listeners = false, e.queue[:from], e.listeners[:listeners] }()
	for i := from; i < len(e.queue); i++ { // the queue grows meanwhile
		if err := e.deliver(e.queue[i]); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) deliver(d delivery) error {
	if e.Tracing() && d.last > d.first {
		source := listOf(d.call.Source)
		defer e.openStep(relayed, "signal %s%s%s", d.call.Trigger, wordBefore(" from ", source), source)()
	}
	for i := d.first; i < d.last; i++ {
		listener, call := e.listeners[i], d.call
		if object := listener.Object(); object != nil && object.Destroyed() && !listener.Parting {
			continue
		}
		call.State = listener.State
		if _, err := e.Activate(listener.Member, call); err != nil {
			return err
		}
	}
	if !e.Host.Observed() || e.probe != nil {
		return nil
	}
	if e.activations++; e.activations > maxActivations {
		return endless([]string{"signal_received", d.call.Trigger, "signal_received"})
	}
	return e.Host.SignalReceived(d.call)
}
