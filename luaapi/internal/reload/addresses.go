package reload

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Games make ids of tostring(table). No two boots agree on those, so such a string is a node, and is paired like an object.

// printedAddress wants more digits than a colour has.
var printedAddress = regexp.MustCompile(`0x[0-9a-f]{10,}`)

func hasAddress(text string) bool {
	const longest = 256
	return len(text) <= longest && strings.Contains(text, "0x") && printedAddress.MatchString(text)
}

// translateAddresses has unpaired strings print the addresses that their objects have in the running game, and returns those that it changed.
func translateAddresses(next snapshot) (translated []*node) {
	var live map[string]string
	for _, n := range next.nodes {
		if n.kind != address || n.partner != nil {
			continue
		}
		if live == nil {
			live = map[string]string{}
			for _, other := range next.nodes {
				if other.partner != nil && other.kind != address {
					live[fmt.Sprintf("%p", other.live)] = fmt.Sprintf("%p", other.partner.live)
				}
			}
		}
		text := printedAddress.ReplaceAllStringFunc(n.live.String(), func(printed string) string { return cmp.Or(live[printed], printed) })
		if text != n.live.String() {
			n.live, translated = lua.LString(text), append(translated, n)
		}
	}
	return translated
}

// settleAddresses lets a string that names a paired object pair only with one that names the same.
func (p *pairing) settleAddresses(old, next snapshot) {
	byText := map[lua.LValue]*node{}
	for _, n := range translateAddresses(next) {
		byText[n.live] = n
	}
	for _, n := range old.nodes {
		if n.kind == address {
			p.join(n, byText[n.live])
		}
	}
	for _, n := range byText {
		n.settled = true
	}
}
