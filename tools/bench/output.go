package main

import (
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

// output is what go test -v -bench prints.
type output string

var (
	resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?[ \t]+\d+[ \t]+(.+)$`)
	skipLines  = regexp.MustCompile(`(?m)^\s+\S+\.go:\d+: (.+)\n\s*--- SKIP: Benchmark(\S+)`)
	cpuLine    = regexp.MustCompile(`(?m)^cpu: (.+)$`)
)

// within reports whether a benchmark is the named one, or one of its parts.
func within(benchmark, name string) bool { return strings.HasPrefix(benchmark+"/", name+"/") }

// metric returns a benchmark's figure in a unit, or the highest among its parts. The unit "µs" is the time of one sample.
func (o output) metric(name, unit string) (highest float64, found bool) {
	if unit == "µs" {
		highest, found = o.metric(name, "ns/op")
		return highest / 1000, found
	}
	for _, result := range resultLine.FindAllStringSubmatch(string(o), -1) {
		fields := strings.Fields(result[2])
		for i := 0; within(result[1], name) && i+1 < len(fields); i += 2 {
			if value, err := strconv.ParseFloat(fields[i], 64); err == nil && fields[i+1] == unit {
				highest, found = max(highest, value), true
			}
		}
	}
	return highest, found
}

// whySkipped returns "" for a benchmark that was not.
func (o output) whySkipped(name string) string {
	for _, skip := range skipLines.FindAllStringSubmatch(string(o), -1) {
		if within(name, skip[2]) {
			return strings.TrimSpace(skip[1])
		}
	}
	if o != "" && !strings.Contains(string(o), "Benchmark") {
		return "it does not run on " + runtime.GOOS
	}
	return ""
}

func (o output) machine() string {
	cpu := "an unknown processor"
	if found := cpuLine.FindStringSubmatch(string(o)); found != nil {
		cpu = strings.TrimSpace(found[1])
	}
	return fmt.Sprintf("%d cores of %s, %s/%s", runtime.NumCPU(), cpu, runtime.GOOS, runtime.GOARCH)
}
