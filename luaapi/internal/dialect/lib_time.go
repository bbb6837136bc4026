package dialect

import (
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// timeFunctions is the part of os that tells the time.
func timeFunctions() functions {
	started := time.Now()
	return functions{
		"clock":    func(L *lua.LState) int { return push(L, lua.LNumber(time.Since(started).Seconds())) },
		"date":     osDate,
		"difftime": osDifftime,
		"time":     osTime,
	}
}

func osDate(L *lua.LState) int {
	const latest = 6e16 // seconds in as many years as C can count
	format, moment := optString(L, 1, "%c"), time.Now()
	if L.Get(2) != lua.LNil {
		seconds := checkNumber(L, 2)
		if math.IsNaN(seconds) || math.Abs(seconds) > latest {
			return push(L, lua.LNil)
		}
		moment = time.Unix(int64(seconds), 0)
	}
	format, universal := strings.CutPrefix(format, "!")
	if universal {
		moment = moment.In(time.FixedZone("GMT", 0))
	}
	if format != "*t" {
		return push(L, finishText(L, appendDate(L, nil, format, moment)))
	}
	date := L.CreateTable(0, 9)
	for _, field := range []struct {
		name  string
		value int
	}{
		{"year", moment.Year()}, {"month", int(moment.Month())}, {"day", moment.Day()},
		{"hour", moment.Hour()}, {"min", moment.Minute()}, {"sec", moment.Second()},
		{"wday", int(moment.Weekday()) + 1}, {"yday", moment.YearDay()},
	} {
		date.RawSetString(field.name, lua.LNumber(field.value))
	}
	date.RawSetString("isdst", lua.LBool(moment.IsDST()))
	return push(L, date)
}

func osTime(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return push(L, lua.LNumber(time.Now().Unix()))
	}
	const required = -1
	date := checkTable(L, 1)
	field := func(name string, otherwise int) int {
		if n, ok := asNumber(L.GetField(date, name)); ok {
			return int(int32(toInt64(n)))
		}
		if otherwise == required {
			failf(L, "field '%s' missing in date table", name)
		}
		return otherwise
	}
	day, month, year := field("day", required), field("month", required), field("year", required)
	moment := time.Date(year, time.Month(month), day, field("hour", 12), field("min", 0), field("sec", 0), 0, time.Local)
	if summer := L.GetField(date, "isdst"); summer != lua.LNil {
		moment = readAs(moment, lua.LVAsBool(summer))
	}
	return push(L, lua.LNumber(moment.Unix()))
}

// readAs returns the moment when a clock kept on summer time, or on standard time, shows what t's does.
func readAs(t time.Time, summer bool) time.Time {
	if t.IsDST() == summer {
		return t
	}
	start, end := t.ZoneBounds()
	for _, other := range []time.Time{start.Add(-time.Second), end} {
		if other.IsDST() == summer && other.Sub(t).Abs() < 366*24*time.Hour {
			_, own := t.Zone()
			_, wanted := other.Zone()
			return t.Add(time.Duration(own-wanted) * time.Second)
		}
	}
	return t
}

func osDifftime(L *lua.LState) int {
	difference := math.Trunc(checkNumber(L, 1))
	if L.Get(2) != lua.LNil {
		difference -= math.Trunc(checkNumber(L, 2))
	}
	return push(L, lua.LNumber(difference))
}
