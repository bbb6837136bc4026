package dialect_test

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"hotdeck/luaapi/internal/dialect"
)

func TestSyntaxErrors(t *testing.T) {
	for source, want := range map[string]string{
		"t = {\n  a = 1\n  b = 2,\n}": "3: '}' expected (to close '{' at line 1) near 'b' (is a comma missing at the end of line 2?)",
		"t = {\n  a = 1,\n":           "3: '}' expected (to close '{' at line 1) near '<eof>' (is a '}' missing?)",
		"f(1 2)":                      "1: ')' expected near '2' (is a comma missing before it?)",
		"function f()\n  if a then\n    b()\nend\n": "5: 'end' expected (to close 'function' at line 1) near '<eof>' " +
			"(by the indentation, the 'if' at line 2 lacks its 'end')",
		"if a then\nelse if b then\nend": "3: 'end' expected (to close 'if' at line 1) near '<eof>' " +
			"(should the 'else if' at line 2 be 'elseif'?)",
		"do end end":               "1: '<eof>' expected near 'end' (there is one 'end' too many)",
		"if a != b then end":       `1: 'then' expected near '!=' (Lua writes "not equal" as '~=')`,
		"if a = b then end":        "1: 'then' expected near '=' (to compare, use '==')",
		"\r\n\r\nt.x += 1":         "3: '=' expected near '+=' (Lua has no '+=': write x = x + y)",
		"x = 'abc\ny = 1":          "1: unfinished string near ''abc' (close it with ' on the same line)",
		"x = “abc”":                `1: unexpected symbol near '“' (use straight quotes: ")`,
		"f(a，b)":                   "1: unexpected symbol near '，' (use a plain ',' in place of this full-width or special character)",
		`x = "a\d"`:                `1: invalid escape sequence near '\d' (write \\ for a backslash, and / in a path)`,
		"x = 1..y":                 "1: malformed number near '1..y' (put a space between the number and '..')",
		"\n--[[ a\n\n":             "2: unfinished long comment near '<eof>' (close it with ']]')",
		"t = { end = 1 }":          `1: '<name>' expected near 'end' ('end' is a reserved word; as a table key, write ["end"])`,
		"t = { a = }":              "1: unexpected symbol near '}' (a value is missing after the '=' at line 1)",
		"retrun x":                 `1: '=' expected near 'x' (did you mean "return"?)`,
		"goto out":                 "1: undefined label 'out'",
		"goto a local x ::a:: f()": "1: <goto a> jumps into the scope of local 'x'",
		"::a:: ::a::":              "1: duplicate label 'a'",
		"break":                    "1: no loop to break",
		"\nfunction f() " + strings.Repeat("local a ", 201) + "end": "2: function has too many local variables or arguments (group some in a table)",
		"x = " + strings.Repeat("(", 1e6):                           "1: chunk has too many syntax levels near '('",
		"x = y" + strings.Repeat(" + 1", 1e5):                       "1: chunk has too many syntax levels",
	} {
		_, err := newHost(t).Load("a.lua", []byte(source))
		if _, ok := errors.AsType[*dialect.Error](err); !ok || err.Error() != "a.lua:"+want {
			t.Errorf("%.60q\n got %v\nwant a.lua:%s", source, err, want)
		}
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func TestSourceLoadsHoweverItWasSaved(t *testing.T) {
	const source = "-- a comment\nlocal 名字 = [[\n小丑\n😀]] .. 'a\\\nb'\nprint(名字)\nerror('here')\n"
	const bom = "\uFEFF"
	windows, script := strings.ReplaceAll(source, "\n", "\r\n"), strings.Replace(source, "--", "#!/usr/bin/env love", 1)
	for name, saved := range map[string]string{
		"plain": source, "BOM": bom + source, "CRLF": windows, "CR": strings.ReplaceAll(source, "\n", "\r"),
		"#!": script, "BOM and #!": bom + script,
		"UTF-16LE": inUTF16(bom+windows, binary.LittleEndian), "UTF-16LE unmarked": inUTF16(source, binary.LittleEndian),
		"UTF-16BE": inUTF16(bom+windows, binary.BigEndian), "UTF-16BE unmarked": inUTF16(source, binary.BigEndian),
	} {
		for file, main := range map[string]string{"main.lua": saved, "模组/é.lua": "require '模组.é'"} {
			printed, err := play(t, fstest.MapFS{"main.lua": {Data: []byte(main)}, "模组/é.lua": {Data: []byte(saved)}})
			if printed != "小丑\n😀a\nb\n" || err == nil || !strings.HasSuffix(err.Error(), file+":7: here") {
				t.Errorf("%s as %s: printed %q, error %v", name, file, printed, err)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("local a, b = {1, x = 'y\\65'}, function(...) return ... end for k in a do goto c ::c:: end")
	f.Add("repeat local s = [==[x]==] .. 0x1p4 if not s then break end until a.b:c(#s) --[[ ]]")
	f.Add("\uFEFF#!x\r\nlocal 名 = '\\x41\\z  \\u{5C0F}' for i, v in ipairs(t) do t.goto = i % 0b11 end")
	f.Add(inUTF16("\uFEFFreturn -1e3 ^ .5", binary.LittleEndian))
	h := newHost(f)
	f.Fuzz(func(t *testing.T, source string) {
		_, err := h.Load("a.lua", []byte(source))
		if failure, ok := errors.AsType[*dialect.Error](err); err != nil && (!ok || strings.HasPrefix(failure.Message, "internal error")) {
			t.Fatal(err)
		}
	})
}
