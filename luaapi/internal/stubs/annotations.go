// Package stubs writes lua-language-server's annotations for a game's vocabulary, around those that people have written.
package stubs

import (
	"regexp"
	"slices"
	"strings"
)

// Classes is what some files of annotations say of each class.
type Classes map[string]*Class

// Class is the sum of a class's declarations.
type Class struct {
	Comment string
	Parents []string
	Members []Member
	File    string // of the first
	Line    int
}

// Member is a field or a method.
type Member struct {
	Name     string
	Required bool
	File     string
	Line     int
}

var (
	classLine   = regexp.MustCompile(`^---\s*@class\s+(?:\([\w, ]*\)\s*)?([^\s:]+)(?:\s*:\s*([^\s,]+(?:\s*,\s*[^\s,]+)*))?`)
	fieldLine   = regexp.MustCompile(`^---\s*@field\s+(?:public\s+)?(?:([\pL\pN_]+)|\["([^"]*)"\])(\?|\s+\S+\?(?:\s|$))?`)
	commentLine = regexp.MustCompile(`^---\s*([^@|\s].*)`)
	localLine   = regexp.MustCompile(`^local (\w+) = \{\}`)
	memberLine  = regexp.MustCompile(`^(?:function )?(\w+)[.:](\w+)(?:\(| =)`)
)

// Read adds what one file says.
func (c Classes) Read(file string, source []byte) {
	var comment []string
	var open *Class
	locals := map[string]*Class{}
	for i, line := range strings.Split(strings.TrimPrefix(string(source), "\uFEFF"), "\n") {
		line = strings.TrimSpace(line)
		if found := commentLine.FindStringSubmatch(line); found != nil {
			comment = append(comment, found[1])
			continue
		}
		if found := classLine.FindStringSubmatch(line); found != nil {
			open = c.declare(found[1], file, i+1)
			open.Comment = strings.TrimSpace(open.Comment + " " + strings.Join(comment, " "))
			open.Parents = append(open.Parents, strings.Fields(strings.ReplaceAll(found[2], ",", " "))...)
		} else if found := fieldLine.FindStringSubmatch(line); found != nil && open != nil {
			open.Members = append(open.Members, Member{Name: found[1] + found[2], Required: found[3] == "", File: file, Line: i + 1})
		} else if found := localLine.FindStringSubmatch(line); found != nil {
			locals[found[1]] = open
		} else if found := memberLine.FindStringSubmatch(line); found != nil && locals[found[1]] != nil {
			owner := locals[found[1]]
			owner.Members = append(owner.Members, Member{Name: found[2], File: file, Line: i + 1})
		}
		if comment = nil; !strings.HasPrefix(line, "--") {
			open = nil
		}
	}
}

func (c Classes) declare(name, file string, line int) *Class {
	if c[name] == nil {
		c[name] = &Class{File: file, Line: line}
	}
	return c[name]
}

// Members returns a class's own members, and then those that it inherits.
func (c Classes) Members(name string) (members []Member) {
	for queue, i := []string{name}, 0; i < len(queue); i++ {
		if class := c[queue[i]]; class != nil && slices.Index(queue, queue[i]) == i { // once, even in a ring
			members, queue = append(members, class.Members...), append(queue, class.Parents...)
		}
	}
	return members
}

// Names returns the names of a class's Members, sorted and each once.
func (c Classes) Names(class string) (names []string) {
	for _, member := range c.Members(class) {
		names = append(names, member.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
