// Package pattern matches Lua's string patterns, with LuaJIT's results and error messages.
package pattern

import (
	"errors"
	"strings"
)

const (
	maxCaptures = 32
	maxLength   = 1 << 20 // bytes in a pattern
	maxItems    = 10000   // a run of plain text is one item
)

var (
	errTrailingEscape = errors.New("malformed pattern (ends with '%')")
	errOpenSet        = errors.New("malformed pattern (missing ']')")
	errFrontier       = errors.New("missing '[' after '%f' in pattern")
	errBalance        = errors.New("unbalanced pattern")
	errStrayClose     = errors.New("invalid pattern capture")
	errCaptureIndex   = errors.New("invalid capture index")
	errUnfinished     = errors.New("unfinished capture")
	errManyCaptures   = errors.New("too many captures")
	errComplex        = errors.New("pattern too complex")
)

type op uint8

const (
	opText     op = iota // plain text
	opOne                // one byte of a set
	opOptional           // set?
	opLongest            // set*
	opShortest           // set-
	opOpen               // ( or ()
	opClose              // )
	opAgain              // %1
	opBalance            // %bxy
	opFrontier           // %f[set]
	opEnd                // $
	opError              // Lua reports a malformed part only if matching gets that far
)

type item struct {
	op    op
	index int // of the capture, or of a repeat among the repeats
	set   set
	text  string
}

type captureKind uint8

const (
	unfinished captureKind = iota
	substring
	position
)

// A Pattern is compiled and never changes, so goroutines may share it.
type Pattern struct {
	items    []item
	captures []captureKind
	err      error // what opError raises
	anchored bool
	refers   bool  // to a capture, so that a failure depends on more than its place
	lead     *item // what every match starts with, if that is known
}

type compiler struct {
	*Pattern
	rest    string
	text    []byte // plain text that is not yet an item
	repeats int
}

// Compile compiles a pattern. Any fault in it is reported by Matcher.Find.
func Compile(source string) *Pattern {
	source, _, _ = strings.Cut(source, "\x00") // as in Lua 5.1, where %z stands for that byte
	c := compiler{Pattern: &Pattern{}}
	c.rest, c.anchored = strings.CutPrefix(source, "^")
	for c.rest != "" && c.err == nil {
		if len(source) > maxLength || len(c.items) > maxItems {
			c.fail(errComplex)
			break
		}
		c.next()
	}
	c.endText()
	for i := range c.items {
		if first := &c.items[i]; first.op != opOpen {
			if !c.anchored && (first.op == opText || first.op == opOne) {
				c.lead = first
			}
			break
		}
	}
	return c.Pattern
}

// IsPlain reports whether source has no special character.
func IsPlain(source string) bool { return !strings.ContainsAny(source, "^$*+?.([%-") }

// Anchored reports whether the pattern starts with ^.
func (p *Pattern) Anchored() bool { return p.anchored }

// Captures returns how many captures the pattern has.
func (p *Pattern) Captures() int { return len(p.captures) }

func (c *compiler) endText() {
	if len(c.text) > 0 {
		c.items, c.text = append(c.items, item{op: opText, text: string(c.text)}), c.text[:0]
	}
}

// add adds an item that took size bytes of the source.
func (c *compiler) add(it item, size int) {
	c.endText()
	c.items, c.rest = append(c.items, it), c.rest[size:]
}

func (c *compiler) fail(err error) {
	c.err = err
	c.add(item{op: opError}, 0)
}

func (c *compiler) next() {
	switch first := c.rest[0]; {
	case first == '(':
		c.open()
	case first == ')':
		c.close()
	case c.rest == "$":
		c.add(item{op: opEnd}, 1)
	case first == '%':
		c.escape()
	case first == '.':
		c.single(everything, 1)
	case first == '[':
		if s, size := readBrackets(c.rest); size > 0 {
			c.single(s, size)
		} else {
			c.fail(errOpenSet)
		}
	default:
		c.single(only(first), 1)
	}
}

func (c *compiler) open() {
	kind, size := unfinished, 1
	if strings.HasPrefix(c.rest, "()") {
		kind, size = position, 2
	}
	if len(c.captures) == maxCaptures {
		c.fail(errManyCaptures)
		return
	}
	c.add(item{op: opOpen, index: len(c.captures)}, size)
	c.captures = append(c.captures, kind)
}

func (c *compiler) close() {
	for i := len(c.captures) - 1; i >= 0; i-- {
		if c.captures[i] == unfinished {
			c.captures[i] = substring
			c.add(item{op: opClose, index: i}, 1)
			return
		}
	}
	c.fail(errStrayClose)
}

func (c *compiler) escape() {
	if c.rest == "%" {
		c.fail(errTrailingEscape)
		return
	}
	switch letter := c.rest[1]; {
	case letter == 'b' && len(c.rest) < 4:
		c.fail(errBalance)
	case letter == 'b':
		c.add(item{op: opBalance, text: c.rest[2:4]}, 4)
	case letter == 'f' && !strings.HasPrefix(c.rest, "%f["):
		c.fail(errFrontier)
	case letter == 'f':
		if s, size := readBrackets(c.rest[2:]); size > 0 {
			c.add(item{op: opFrontier, set: s}, 2+size)
		} else {
			c.fail(errOpenSet)
		}
	case '0' <= letter && letter <= '9':
		if i := int(letter) - '1'; i >= 0 && i < len(c.captures) && c.captures[i] != unfinished {
			c.refers = true
			c.add(item{op: opAgain, index: i}, 2)
		} else {
			c.fail(errCaptureIndex)
		}
	default:
		c.single(escaped(letter), 2)
	}
}

// single adds one byte of a set, which took size bytes to write, with the quantifier that follows.
func (c *compiler) single(s set, size int) {
	var quantifier byte
	if size < len(c.rest) {
		quantifier = c.rest[size]
	}
	switch last := c.rest[size-1]; {
	case quantifier == '?':
		c.add(item{op: opOptional, set: s}, size+1)
	case quantifier == '+':
		c.add(item{op: opOne, set: s}, 0)
		c.repeat(opLongest, s, size+1)
	case quantifier == '*':
		c.repeat(opLongest, s, size+1)
	case quantifier == '-':
		c.repeat(opShortest, s, size+1)
	case s == only(last):
		c.text, c.rest = append(c.text, last), c.rest[size:]
	default:
		c.add(item{op: opOne, set: s}, size)
	}
}

func (c *compiler) repeat(how op, s set, size int) {
	c.add(item{op: how, set: s, index: c.repeats}, size)
	c.repeats++
}
