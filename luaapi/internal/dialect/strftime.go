package dialect

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// dateShorthands are the conversions that stand for others, in the C locale.
var dateShorthands = map[byte]string{
	'c': "%a %b %e %H:%M:%S %Y", 'D': "%m/%d/%y", 'F': "%Y-%m-%d", 'r': "%I:%M:%S %p", 'R': "%H:%M",
	'T': "%H:%M:%S", 'x': "%m/%d/%y", 'X': "%H:%M:%S", 'n': "\n", 't': "\t",
}

// dateWords are the conversions that Go has a layout for.
var dateWords = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'h': "Jan", 'p': "PM", 'P': "pm",
	'z': "-0700", 'Z': "MST", '%': "%",
}

// appendDate is C's strftime, with the GNU flags - (no padding), _ (spaces), 0 (zeros) and ^ (capitals).
func appendDate(L *lua.LState, out []byte, format string, t time.Time) []byte {
	for {
		plain, rest, found := strings.Cut(format, "%")
		if out = appendText(L, out, plain); !found {
			return out
		}
		flags := rest[:len(rest)-len(strings.TrimLeft(rest, "-_0^EO"))]
		if flags == rest {
			return appendText(L, out, format[len(plain):])
		}
		text, ok := convertDate(L, rest[len(flags)], flags, t)
		if !ok {
			text = "%" + rest[:len(flags)+1]
		}
		if strings.Contains(flags, "^") {
			text = strings.ToUpper(text)
		}
		Of(L).Spend(1)
		out, format = appendText(L, out, text), rest[len(flags)+1:]
	}
}

func convertDate(L *lua.LState, verb byte, flags string, t time.Time) (string, bool) {
	if format, ok := dateShorthands[verb]; ok {
		return string(appendDate(L, nil, format, t)), true
	}
	if layout, ok := dateWords[verb]; ok {
		return t.Format(layout), true
	}
	if verb == 's' {
		return strconv.FormatInt(t.Unix(), 10), true
	}
	n, width := dateNumber(verb, t)
	digits, padding := strconv.Itoa(n), "0"
	switch {
	case strings.Contains(flags, "-"):
		padding = ""
	case strings.Contains(flags, "_"), strings.IndexByte("ekl", verb) >= 0 && !strings.Contains(flags, "0"):
		padding = " "
	}
	return strings.Repeat(padding, max(0, width-len(digits))) + digits, width > 0
}

// dateNumber gives a width of 0 for a verb that stands for no number.
func dateNumber(verb byte, t time.Time) (n, width int) {
	weekYear, week := t.ISOWeek()
	weekday := int(t.Weekday())
	switch verb {
	case 'C':
		return t.Year() / 100, 2
	case 'd', 'e':
		return t.Day(), 2
	case 'g':
		return weekYear % 100, 2
	case 'G':
		return weekYear, 1
	case 'H', 'k':
		return t.Hour(), 2
	case 'I', 'l':
		return cmp.Or(t.Hour()%12, 12), 2
	case 'j':
		return t.YearDay(), 3
	case 'm':
		return int(t.Month()), 2
	case 'M':
		return t.Minute(), 2
	case 'S':
		return t.Second(), 2
	case 'u':
		return cmp.Or(weekday, 7), 1
	case 'U':
		return (t.YearDay() + 6 - weekday) / 7, 2
	case 'V':
		return week, 2
	case 'w':
		return weekday, 1
	case 'W':
		return (t.YearDay() + 6 - (weekday+6)%7) / 7, 2
	case 'y':
		return t.Year() % 100, 2
	case 'Y':
		return t.Year(), 1
	}
	return 0, 0
}
