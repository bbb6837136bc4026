package main

import (
	"strings"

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
