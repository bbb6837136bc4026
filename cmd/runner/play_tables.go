package main

import (
	"strings"
	"text/tabwriter"

	"hotdeck/luaapi"
)

// printTree prints a node and so many levels below it. A table that is opened needs no summary.
func (g *textGame) printTree(node luaapi.Node, indent string, levels int) {
	opened := levels != 0 && len(node.Children) > 0
	if node.Value == "" || opened && strings.HasPrefix(node.Value, "{") {
		g.print("%s%s", indent, node.Text)
	} else {
		g.print("%s%s = %s", indent, node.Text, node.Value)
	}
	for i := 0; opened && i < len(node.Children); i++ {
		g.printTree(node.Children[i], indent+"  ", levels-1)
	}
}

var cellBreaks = strings.NewReplacer("\t", " ", "\n", " ", "\v", " ", "\f", " ")

func (g *textGame) printColumns(rows [][]string) {
	const gap = 2
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, gap, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = cellBreaks.Replace(strings.ToValidUTF8(cell, "?"))
		}
		_, _ = columns.Write([]byte(strings.Join(row, "\t") + "\n")) // a strings.Builder cannot fail
	}
	_ = columns.Flush()
	for line := range strings.Lines(out.String()) {
		g.print("%s", strings.TrimRight(line, " \n"))
	}
}
