package main

import (
	"slices"
	"strings"
	"testing"
)

func TestALongLineDoesNotEndTheInput(t *testing.T) {
	long := "lua " + strings.Repeat("x", 1<<17)
	var got []string
	for line := range readLines(strings.NewReader("\ufefflook\r\n" + long + "\nquit")) {
		got = append(got, line)
	}
	if !slices.Equal(got, []string{"look", long, "quit"}) {
		t.Errorf("read %.20q", got)
	}
}
