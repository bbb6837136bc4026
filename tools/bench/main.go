// Command bench runs the repository's benchmarks, and prints each figure beside its goal.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const usage = `Usage: go run ./tools/bench [FLAG...] [NAME...]

Runs the benchmarks whose names contain a NAME, or else all. Those that take minutes
run only with -long or by a whole name, such as Hour or Hour/duel.

`

type options struct {
	long, write, list, profile bool
	count                      int
	names                      []string
}

// wrongCall is an error in the command line.
type wrongCall struct{ error }

func main() {
	var o options
	flag.BoolVar(&o.long, "long", false, "also run those that take minutes")
	flag.BoolVar(&o.write, "write", false, "put the figures in "+pagePath)
	flag.BoolVar(&o.list, "list", false, "name the benchmarks, and run none")
	flag.BoolVar(&o.profile, "profile", false, "make "+profilePath+" again, in place of measuring")
	flag.IntVar(&o.count, "count", 0, "take `N` samples of each, in place of its own number")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	o.names = flag.Args()
	if err := o.run(os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		if _, ok := errors.AsType[wrongCall](err); ok {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func (o options) run(stdout, stderr io.Writer) error {
	chosen, err := choose(o.names, o.long || o.list)
	if err != nil {
		return wrongCall{err}
	}
	if o.list {
		for _, b := range chosen {
			fmt.Fprintf(stdout, "%-26s ./%s%s\n", b.name, b.folder, map[bool]string{true: " (long)"}[b.long])
		}
		return nil
	}
	t, err := newToolchain(stderr)
	if err != nil {
		return err
	}
	defer t.close()
	if o.profile {
		return t.makeProfile()
	}
	var rows []row
	var failures []error
	for _, b := range chosen {
		if o.count > 0 {
			b.count = o.count
		}
		began := time.Now()
		output, err := t.measure(b)
		fmt.Fprintf(stderr, "%s took %.0f s\n", b.name, time.Since(began).Seconds())
		measured := b.rows(output, err, t.optimised)
		if err == nil && slices.ContainsFunc(measured, func(r row) bool { return r.measured == unreported }) {
			err = fmt.Errorf("%s does not report what catalogue.go expects:\n%s", b.name, output)
		}
		rows, failures = append(rows, measured...), append(failures, err)
		if o.write { // at once, so that an interruption loses little
			failures = append(failures, writePage(filepath.Join(t.root, pagePath), output.machine(), measured))
		}
	}
	printRows(stdout, rows)
	return errors.Join(failures...)
}

// choose returns the benchmarks that the names ask for.
func choose(names []string, long bool) (chosen []benchmark, _ error) {
	found := map[string]bool{}
	for _, b := range benchmarks {
		wanted := len(names) == 0 && (long || !b.long)
		for _, name := range names {
			whole := strings.EqualFold(name, b.name) || strings.EqualFold(name, b.function())
			if whole || (long || !b.long) && strings.Contains(strings.ToLower(b.name), strings.ToLower(name)) {
				wanted, found[name] = true, true
			}
		}
		if wanted {
			chosen = append(chosen, b)
		}
	}
	for _, name := range names {
		if strings.HasPrefix(name, "-") {
			return nil, fmt.Errorf("%s must come before the names", name)
		} else if !found[name] {
			return nil, fmt.Errorf("%q names no benchmark, or only part of a long one's name; -list has them all", name)
		}
	}
	return chosen, nil
}

// moduleRoot returns the folder of go.mod.
func moduleRoot() (string, error) {
	output, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "hotdeck").Output()
	if err != nil {
		return "", fmt.Errorf("run this inside a checkout of Hotdeck: %w", err)
	}
	return strings.TrimSpace(string(output)), nil
}
