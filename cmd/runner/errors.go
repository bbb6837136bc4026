package main

import (
	"errors"
	"fmt"

	"hotdeck/engine/report"
	"hotdeck/internal/pack"
	"hotdeck/luaapi"
)

const (
	statusFailed    = 1 // a mod's error or a failed check
	statusWrongCall = 2
)

// exitStatus ends the runner with that status, when a command has said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// wrongCall is an error in the command line rather than in a mod.
type wrongCall struct{ error }

func isWrongCall(err error) bool {
	_, inFlags := errors.AsType[wrongCall](err)
	_, inOptions := errors.AsType[luaapi.OptionError](err)
	return inFlags || inOptions || errors.Is(err, luaapi.ErrNoRules)
}

// openError makes an error from opening mods a wrong call, unless it lies in their files. It may be nil.
func openError(err error) error {
	if _, inMod := errors.AsType[report.Problems](err); err != nil && !inMod {
		return wrongCall{err}
	}
	return err
}

// packError makes an error from packing a wrong call, if it lies in what was asked for.
func packError(err error) error {
	if _, refused := errors.AsType[pack.Refusal](err); refused {
		return wrongCall{err}
	}
	return fmt.Errorf("runner: %w", err)
}
