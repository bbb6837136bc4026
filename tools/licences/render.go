package main

import (
	"fmt"
	"slices"
	"strings"
)

const preface = `Notices for the Hotdeck runtime

The runtime is made of the works below, though no one platform links them all. These notices do not
cover a game that it plays. The source of each module is published at its path and version, where
"go mod download PATH@VERSION" gets it. That includes layeh.com/gopher-luar, which is used unchanged
under the Mozilla Public License 2.0.
`

// render prints each text once, under the names of all the works that have it.
func render(notices []notice) string {
	var texts []string
	for _, n := range notices {
		if !slices.Contains(texts, n.text) {
			texts = append(texts, n.text)
		}
	}
	rule := strings.Repeat("=", 100)
	var page strings.Builder
	page.WriteString(preface)
	for _, text := range texts {
		fmt.Fprintf(&page, "\n%s\n", rule)
		for _, n := range notices {
			if n.text == text {
				fmt.Fprintf(&page, "%s: %s\n", n.work, n.file)
			}
		}
		fmt.Fprintf(&page, "%s\n\n%s\n", rule, text)
	}
	return page.String()
}
