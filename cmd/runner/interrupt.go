package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// statusInterrupted is what a shell gives a command that Ctrl-C has ended.
const statusInterrupted = 130

// signalEcho is how soon a signal's twin is taken for the same one: timeout(1) sends it to the process, and then to its group.
const signalEcho = 100 * time.Millisecond

// onInterrupt returns a context that the first Ctrl-C, or a scheduler's SIGTERM, ends. The second ends the runner, after tidy.
func onInterrupt(tidy func()) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		first, at := <-signals, time.Now()
		cancel()
		for again := range signals {
			if again != first || time.Since(at) > signalEcho {
				tidy()
				os.Exit(statusInterrupted)
			}
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
	}
}

// untilInterrupt returns a context that Ctrl-C or SIGTERM ends. After stop, they kill the process again.
func untilInterrupt() (_ context.Context, stop func()) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
