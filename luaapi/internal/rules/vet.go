package rules

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/luadata"
)

// maxComplaints is how many of one definition's faults are worth reading.
const maxComplaints = 10

// vet has a definition's kind check what its fields' types cannot say.
func (l *loader) vet(d *definition) {
	if d.kind.check == nil {
		return
	}
	subject, _ := luadata.Copy(l.state.L, d.table).(*lua.LTable)
	for name := range d.kind.fields {
		if field(subject, name) == lua.LNil {
			subject.RawSetString(name, luadata.Copy(l.state.L, d.field(name)))
		}
	}
	subject.RawSetString("id", lua.LString(d.key))
	complaints := 0
	fail := l.state.L.NewFunction(func(L *lua.LState) int {
		if complaints++; complaints <= maxComplaints && !l.finished {
			l.problems = append(l.problems, l.locateComplaint(d, L.Get(2), d.title+" "+L.CheckString(1)))
		}
		return 0
	})
	l.state.LimitSteps(maxSteps)
	if _, err := l.call(d.kind.check, subject, fail); err != nil {
		problem := l.locate(place{in: d.declaration}, d.title+" could not be checked: "+err.Error())
		l.problems = append(l.problems, problem)
	}
}

// locateComplaint finds a key, or a list of keys. Its "row" is a line of the string at that key, and its "line" one of the file.
func (l *loader) locateComplaint(d *definition, where lua.LValue, message string) report.Problem {
	p := place{in: d.declaration}
	path, _ := where.(*lua.LTable)
	if name, isKey := where.(lua.LString); isKey {
		p = p.at(string(name))
	}
	for _, key := range items(where) {
		if position, isNumber := key.(lua.LNumber); isNumber {
			p = p.at(int(position))
		} else {
			p = p.at(key.String())
		}
	}
	problem := l.locate(p, message)
	if line := int(number(path, "line", 0)); line > 0 {
		problem.Line = line
	} else if content, isText := valueAt(d.table, p.path).(lua.LString); isText && number(path, "row", 0) > 0 {
		problem.Line = lineOfRow(string(l.sources[problem.File]), problem.Line, string(content), int(number(path, "row", 0)))
	}
	return problem
}

// lineOfRow returns the line of a long string's row, given the line on which the string opens, or that line if it is not written out.
func lineOfRow(source string, near int, content string, row int) int {
	source, height := strings.ReplaceAll(source, "\r\n", "\n"), strings.Count(content, "\n")
	if content == "" {
		return near
	}
	for offset := 0; ; offset++ {
		found := strings.Index(source[offset:], content)
		if found < 0 {
			return near
		}
		offset += found
		if first := 1 + strings.Count(source[:offset], "\n"); first >= near && first <= near+1 {
			return first + min(row-1, height)
		}
	}
}
