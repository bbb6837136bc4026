package love

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
	"hotdeck/engine/report"
)

// firstSent is the argument that follows the shader and the uniform's name.
const firstSent = 3

// recipient is the uniform, or the part of one, that a name stands for.
type recipient struct {
	shader *gfx.Shader
	slot   glsl.Slot
	*glsl.Uniform
}

func checkRecipient(L *lua.LState) recipient {
	s, name := checkShader(L), checkString(L, 2)
	slot, found := s.Program.Slots[name]
	if !found {
		known := slices.Concat(slices.Sorted(maps.Keys(s.Program.Slots)), slices.Sorted(maps.Keys(s.Program.ImageSlots)))
		L.RaiseError("Shader uniform '%s' does not exist%s.\nA common error is to define but not use the variable.",
			report.Printable(name), report.Hint(name, known))
	}
	return recipient{s, slot, &s.Program.Uniforms[slot.Uniform]}
}

func (h *Host) shaderSend(L *lua.LState) int {
	s := checkShader(L)
	places := s.Program.ImageSlots[checkString(L, 2)]
	if places == nil {
		h.sendValues(L, checkRecipient(L), false)
		return 0
	}
	for i, place := range places[:elementsSent(L, firstSent, len(places))] {
		if texture := checkTexture(L, firstSent+i); place >= 0 {
			h.gfx.SendTexture(s, place, texture)
		}
	}
	return 0
}

// elementsSent counts the arguments from n on. One is required, and any that there is no room for are ignored.
func elementsSent(L *lua.LState, n, room int) int { return min(max(L.GetTop()-n+1, 1), room) }

func (h *Host) shaderSendColor(L *lua.LState) int {
	if checkShader(L).Program.ImageSlots[checkString(L, 2)] == nil {
		if to := checkRecipient(L); to.Kind == glsl.Float && to.Columns == 1 && to.Rows >= 3 {
			h.sendValues(L, to, true)
			return 0
		}
	}
	L.RaiseError("sendColor can only be used on vec3 or vec4 uniforms.")
	return 0
}

// sendValues fills as many elements as it is given, from the slot's first. Nothing changes unless all are good.
func (h *Host) sendValues(L *lua.LState, to recipient, colors bool) {
	size := to.Columns * to.Rows
	start := to.slot.First * size
	values := h.shading.values[:0]
	values = append(values, to.shader.Values(to.slot.Uniform)[:start]...)
	n, byColumn := firstSent, false
	if to.Columns > 1 && L.Get(n).Type() == lua.LTString {
		n, byColumn = n+1, matrixLayouts.check(L, n)
	}
	if isData(L, n) {
		content := h.checkBytes(L, n)
		if to.Columns > 1 && n == firstSent && L.Get(n+1).Type() == lua.LTString {
			n, byColumn = n+1, matrixLayouts.check(L, n+1)
		}
		values = to.appendBytes(values, to.checkStretch(L, n+1, content))
	} else {
		for i := range elementsSent(L, n, to.slot.Count) {
			values = to.appendElement(L, values, n+i, byColumn)
		}
		for i := start; colors && i < len(values); i++ {
			values[i] = min(max(values[i], 0), 1)
		}
	}
	for i := start; to.Columns > 1 && !byColumn && i < len(values); i += size {
		transposeSquare(values[i:], to.Rows)
	}
	h.shading.values = values
	h.gfx.Send(to.shader, to.slot.Uniform, values)
}

func isData(L *lua.LState, n int) bool {
	value, ok := toObject[object](L, L.Get(n))
	_, isTransform := value.(*transform) // asking for its types would allocate
	return ok && !isTransform && slices.Contains(value.types(), "Data")
}

func transposeSquare(m []float64, side int) {
	for row := range side {
		for column := range row {
			m[row*side+column], m[column*side+row] = m[column*side+row], m[row*side+column]
		}
	}
}

// appendElement reads argument n: a scalar, a table, a table of tables or a Transform.
func (to recipient) appendElement(L *lua.LState, values []float64, n int, byColumn bool) []float64 {
	if to.Rows == 1 {
		value, ok := to.component(L.Get(n))
		if !ok {
			wrongType(L, n, to.componentType())
		}
		return append(values, value)
	}
	if t, ok := toObject[*transform](L, L.Get(n)); ok && to.Columns == len(t) {
		for _, row := range t {
			values = append(values, float64(row[0]), float64(row[1]), float64(row[2]), float64(row[3]))
		}
		if byColumn { // A Transform means the same in either layout.
			transposeSquare(values[len(values)-len(t)*len(t):], len(t))
		}
		return values
	}
	table, ok := L.Get(n).(*lua.LTable)
	if !ok {
		wrongType(L, n, "table")
	}
	if to.Columns == 1 || table.RawGetInt(1).Type() != lua.LTTable {
		return to.appendItems(L, values, n, table, to.Columns*to.Rows)
	}
	for i := 1; i <= to.Columns; i++ {
		line, ok := table.RawGetInt(i).(*lua.LTable)
		if !ok {
			L.ArgError(n, fmt.Sprintf("table expected at index %d, got %s", i, table.RawGetInt(i).Type()))
		}
		values = to.appendItems(L, values, n, line, to.Rows)
	}
	return values
}

func (to recipient) appendItems(L *lua.LState, values []float64, n int, table *lua.LTable, count int) []float64 {
	for i := 1; i <= count; i++ {
		value, ok := to.component(table.RawGetInt(i))
		if !ok {
			L.ArgError(n, fmt.Sprintf("%s expected at index %d, got %s", to.componentType(), i, table.RawGetInt(i).Type()))
		}
		values = append(values, value)
	}
	return values
}

func (to recipient) componentType() string {
	if to.Kind == glsl.Bool {
		return "boolean"
	}
	return "number"
}

func (to recipient) component(value lua.LValue) (float64, bool) {
	if to.Kind == glsl.Bool {
		if value == lua.LTrue {
			return 1, true
		}
		return 0, value == lua.LFalse
	}
	number, ok := toNumber(value)
	if to.Kind == glsl.Int {
		number = float64(int32(whole(number)))
	}
	return number, ok
}

// componentBytes is the size in a Data of a float, an int and a bool alike.
const componentBytes = 4

// checkStretch cuts content to the offset and the size that are arguments n and n+1.
func (to recipient) checkStretch(L *lua.LState, n int, content string) string {
	offset, stride := optInt(L, n, 0), componentBytes*to.Columns*to.Rows
	if offset < 0 || offset >= len(content) {
		L.RaiseError("Offset must be from 0 to less than the size of the Data (%d).", len(content))
	}
	content = content[offset:]
	if absent(L, n+1) {
		if len(content) < stride {
			L.RaiseError("The Data has %d bytes to send, and the uniform takes %d.", len(content), stride)
		}
		return content[:stride*min(len(content)/stride, to.slot.Count)]
	}
	size := checkInt(L, n+1)
	switch {
	case size <= 0:
		L.RaiseError("Size must be greater than 0.")
	case size > len(content):
		L.RaiseError("Size and offset must fit within the Data's bounds.")
	case size%stride != 0:
		L.RaiseError("Size (%d) must be a multiple of the uniform's size in bytes (%d).", size, stride)
	case size > stride*to.slot.Count:
		L.RaiseError("Size must not be greater than the uniform's total size in bytes.")
	}
	return content[:size]
}

func (to recipient) appendBytes(values []float64, content string) []float64 {
	for ; content != ""; content = content[componentBytes:] {
		switch bits := binary.LittleEndian.Uint32([]byte(content[:componentBytes])); to.Kind {
		case glsl.Float:
			values = append(values, float64(math.Float32frombits(bits)))
		case glsl.Int:
			values = append(values, float64(int32(bits)))
		case glsl.Bool:
			values = append(values, float64(min(bits, 1)))
		}
	}
	return values
}
