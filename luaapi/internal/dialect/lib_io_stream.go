package dialect

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"syscall"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/syntax"
)

// A stream is an open file. It buffers no writes, so none is lost when a game ends without closing it.
type stream struct {
	file   io.ReadSeekCloser // nil for the standard streams
	source io.Reader         // nil unless it may be read
	sink   io.Writer         // nil unless it may be written
	reader *bufio.Reader     // over source, from the first read on
	closed bool
}

func streamOf(value lua.LValue) (opened *stream) {
	if data, ok := value.(*lua.LUserData); ok {
		opened, _ = data.Value.(*stream)
	}
	return opened
}

// checkFile reads the first argument, an open file.
func checkFile(L *lua.LState) *lua.LUserData {
	if streamOf(L.Get(1)) == nil {
		got := "no value"
		if L.GetTop() > 0 {
			got = L.Get(1).Type().String()
		}
		L.ArgError(1, "FILE* expected, got "+got)
	}
	file := L.CheckUserData(1)
	usable(L, file)
	return file
}

func checkStream(L *lua.LState) *stream { return streamOf(checkFile(L)) }

func usable(L *lua.LState, file *lua.LUserData) *stream {
	opened := streamOf(file)
	if opened == nil || opened.closed { // nil if one of LÖVE's release methods was given it
		raisef(L, "attempt to use a closed file")
	}
	return opened
}

func fileToString(L *lua.LState) int {
	if opened := streamOf(L.Get(1)); opened != nil && !opened.closed {
		return push(L, lua.LString(fmt.Sprintf("file (%p)", opened)))
	}
	return push(L, lua.LString("file (closed)"))
}

// unread gives back what was read ahead, so that the file's position is the one that Lua knows.
func (f *stream) unread() error {
	if f.reader == nil || f.reader.Buffered() == 0 {
		return nil
	}
	_, err := f.file.Seek(int64(-f.reader.Buffered()), io.SeekCurrent)
	f.reader.Reset(f.source)
	return err
}

func fileSeek(L *lua.LState) int {
	f, from, offset := checkStream(L), optString(L, 2, "cur"), int64(optInt(L, 3, 0))
	whence, ok := map[string]int{"set": io.SeekStart, "cur": io.SeekCurrent, "end": io.SeekEnd}[from]
	if !ok {
		L.ArgError(2, "invalid option '"+from+"'")
	}
	if f.file == nil {
		return pushOutcome(L, "", syscall.ESPIPE)
	}
	err := f.unread()
	if err == nil {
		offset, err = f.file.Seek(offset, whence)
	}
	if err != nil {
		return pushOutcome(L, "", err)
	}
	return push(L, lua.LNumber(offset))
}

// write writes the arguments from first on.
func (f *stream) write(L *lua.LState, first int) int {
	var text []byte
	for n := first; n <= L.GetTop(); n++ {
		text = appendText(L, text, checkString(L, n))
	}
	if f.sink == nil {
		return pushOutcome(L, "", syscall.EBADF)
	}
	err := f.unread()
	if err == nil {
		_, err = f.sink.Write(text)
	}
	return pushOutcome(L, "", err)
}

// read returns a value for each format from the argument first on, up to the first that fails.
func (f *stream) read(L *lua.LState, first int) int {
	if f.source == nil {
		return pushOutcome(L, "", syscall.EBADF)
	}
	if f.reader == nil {
		f.reader = bufio.NewReader(f.source)
	}
	if L.GetTop() < first {
		L.Push(lua.LString("*l"))
	}
	last := L.GetTop()
	for n := first; n <= last; n++ {
		value, err := f.readFormat(L, n)
		if err != nil && !errors.Is(err, io.EOF) {
			return pushOutcome(L, "", err)
		}
		if L.Push(value); value == lua.LNil {
			break
		}
	}
	return L.GetTop() - last
}

func (f *stream) readFormat(L *lua.LState, n int) (lua.LValue, error) {
	text := &boundedText{state: Of(L)}
	if L.Get(n).Type() == lua.LTNumber {
		if _, err := f.reader.Peek(1); err != nil {
			return lua.LNil, err
		}
		_, err := io.CopyN(text, f.reader, int64(checkInt(L, n)))
		return lua.LString(text.String()), err
	}
	switch format := strings.TrimPrefix(checkString(L, n), "*") + " "; format[0] {
	case 'a':
		_, err := f.reader.WriteTo(text)
		return lua.LString(text.String()), err
	case 'l', 'L':
		return f.readLine(text, format[0] == 'L')
	case 'n':
		return f.readNumber()
	}
	L.ArgError(n, "invalid format")
	return nil, nil
}

func (f *stream) readLine(text *boundedText, keepEnd bool) (lua.LValue, error) {
	err := bufio.ErrBufferFull
	for errors.Is(err, bufio.ErrBufferFull) {
		var piece []byte
		piece, err = f.reader.ReadSlice('\n')
		_, _ = text.Write(piece) // it raises instead of failing
	}
	switch line := text.String(); {
	case line == "":
		return lua.LNil, err
	case keepEnd:
		return lua.LString(line), err
	default:
		return lua.LString(strings.TrimSuffix(line, "\n")), err
	}
}

var numeral = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)`)

func (f *stream) readNumber() (lua.LValue, error) {
	const longest = 200
	for {
		ahead, err := f.reader.Peek(longest)
		if len(ahead) == 0 {
			return lua.LNil, err
		}
		skipped := len(ahead) - len(strings.TrimLeft(string(ahead), " \t\n\v\f\r"))
		digits := string(numeral.Find(ahead))
		_, _ = f.reader.Discard(skipped + len(digits)) // they are buffered
		if number, ok := syntax.Number(digits); ok {
			return lua.LNumber(number), nil
		}
		if skipped == 0 {
			return lua.LNil, nil
		}
	}
}

// boundedText builds a string within the limits.
type boundedText struct {
	state *State
	text  strings.Builder
}

func (b *boundedText) String() string { return b.text.String() }

func (b *boundedText) Write(piece []byte) (int, error) {
	if length := b.text.Len() + len(piece); length > b.text.Cap() || length > maxStringBytes {
		b.state.Reserve(length)
		b.text.Grow(len(piece))
	}
	return b.text.Write(piece)
}
