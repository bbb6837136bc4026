package pattern

import "strings"

// A set holds bytes.
type set [4]uint64

func (s *set) has(c byte) bool { return s[c>>6]>>(c&63)&1 != 0 }

func (s *set) addRange(low, high byte) {
	for c := int(low); c <= int(high); c++ {
		s[c>>6] |= 1 << (c & 63)
	}
}

func (s *set) addAll(other set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func complement(s set) set { return set{^s[0], ^s[1], ^s[2], ^s[3]} }

func only(c byte) (s set) {
	s.addRange(c, c)
	return s
}

var everything = complement(set{})

// classes holds %a, %A and the rest, as in the C locale.
var classes = func() map[byte]set {
	classes := map[byte]set{}
	for letter, ranges := range map[byte]string{ // pairs of a first and a last byte
		'a': "AZaz", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'g': "!~", 'l': "az", 'p': "!/:@[`{~",
		's': "\t\r  ", 'u': "AZ", 'w': "09AZaz", 'x': "09AFaf", 'z': "\x00\x00",
	} {
		var s set
		for i := 0; i < len(ranges); i += 2 {
			s.addRange(ranges[i], ranges[i+1])
		}
		classes[letter], classes[letter-'a'+'A'] = s, complement(s)
	}
	return classes
}()

// escaped returns what % and then c stands for.
func escaped(c byte) set {
	if class, ok := classes[c]; ok {
		return class
	}
	return only(c)
}

// readBrackets reads a set such as [^%d-] from the start of source. Its size is 0 if it is not closed.
func readBrackets(source string) (s set, size int) {
	body, negated := strings.CutPrefix(source[1:], "^")
	end := 0
	for end < len(body) && (end == 0 || body[end] != ']') {
		if body[end] == '%' {
			end++
		}
		end++
	}
	if end >= len(body) {
		return s, 0
	}
	for i := 0; i < end; i++ {
		switch {
		case body[i] == '%':
			i++
			s.addAll(escaped(body[i]))
		case i+2 < end && body[i+1] == '-':
			s.addRange(body[i], body[i+2])
			i += 2
		default:
			s.addRange(body[i], body[i])
		}
	}
	if negated {
		s = complement(s)
	}
	return s, len(source) - len(body) + end + 1
}
