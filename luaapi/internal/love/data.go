package love

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var (
	containers   = choice{"container type", "string", "data"}
	encodings    = choice{"encode format", "base64", "hex"}
	hashNames    = enum[uint8]{"hash function", []string{"md5", "sha1", "sha224", "sha256", "sha384", "sha512"}}
	hashBuilders = []func() hash.Hash{md5.New, sha1.New, sha256.New224, sha256.New, sha512.New384, sha512.New}
)

// blob is a ByteData, DataView, FileData or CompressedData. Without ffi, nothing can change its content.
type blob struct {
	kind, content string
	name          string      // of a FileData
	format        compression // of a CompressedData
}

func (b blob) types() []string { return []string{b.kind, "Data"} }

func (b blob) methods(h *Host) functions {
	self := func(L *lua.LState) blob { return checkObject[blob](L, 1, b.kind) }
	methods := functions{
		"clone":         func(L *lua.LState) int { return push(L, h.wrap(self(L))) },
		"getString":     func(L *lua.LState) int { return pushString(L, self(L).content) },
		"getSize":       func(L *lua.LState) int { return pushNumbers(L, len(self(L).content)) },
		"getFFIPointer": constant(lua.LNil), // as in a LÖVE that has no ffi
		"getPointer":    refusing("Data:getPointer is not available: a mod has no ffi to use a pointer with (try getString)"),
	}
	switch b.kind {
	case "FileData":
		methods["getFilename"] = func(L *lua.LState) int { return pushString(L, self(L).name) }
		methods["getExtension"] = func(L *lua.LState) int { return pushExtension(L, self(L).name) }
	case "CompressedData":
		methods["getFormat"] = func(L *lua.LState) int { return push(L, compressions.name(self(L).format)) }
	}
	return methods
}

func pushExtension(L *lua.LState, name string) int {
	return pushString(L, strings.TrimPrefix(path.Ext(name), "."))
}

// checkBytes reads a string, or the content of any Data.
func (h *Host) checkBytes(L *lua.LState, n int) string {
	content, ok := toString(L.Get(n))
	if !ok {
		data, isObject := toObject[object](L, L.Get(n))
		if !isObject || !slices.Contains(data.types(), "Data") {
			wrongType(L, n, "string or Data")
		}
		push(L, L.GetField(L.Get(n), "getString"), L.Get(n))
		L.Call(1, 1)
		content = lua.LVAsString(L.Get(-1))
		L.Pop(1)
	}
	return content
}

// contain makes the string or the ByteData that the first argument asks for.
func (h *Host) contain(L *lua.LState, content string) int {
	if containers.check(L, 1) {
		return push(L, h.wrap(blob{kind: "ByteData", content: content}))
	}
	return pushString(L, content)
}

func (h *Host) dataModule() functions {
	return functions{
		"encode": h.dataEncode, "decode": h.dataDecode, "hash": h.dataHash,
		"compress": h.dataCompress, "decompress": h.dataDecompress,
		"pack": h.dataPack, "unpack": h.dataUnpack, "getPackedSize": dataGetPackedSize,
		"newByteData": h.dataNewByteData,
		"newDataView": func(L *lua.LState) int { checkInt(L, 2); checkInt(L, 3); return h.pushPart(L, "DataView") },
	}
}

func (h *Host) dataNewByteData(L *lua.LState) int {
	switch L.Get(1).Type() {
	case lua.LTNumber:
		size := checkInt(L, 1)
		if size <= 0 {
			L.ArgError(1, "Data size must be a positive number.")
		}
		h.state.Reserve(size)
		return push(L, h.wrap(blob{kind: "ByteData", content: strings.Repeat("\x00", size)}))
	case lua.LTString:
		L.SetTop(1)
	}
	return h.pushPart(L, "ByteData")
}

// pushPart makes a Data of the arguments data, offset and size.
func (h *Host) pushPart(L *lua.LState, kind string) int {
	content, offset := h.checkBytes(L, 1), optInt(L, 2, 0)
	size := optInt(L, 3, len(content)-offset)
	if offset < 0 || size <= 0 || size > len(content)-offset {
		L.RaiseError("a %s must be at least one byte, within the %d that it is made from", kind, len(content))
	}
	return push(L, h.wrap(blob{kind: kind, content: content[offset : offset+size]}))
}

func (h *Host) dataHash(L *lua.LState) int {
	digest, content := hashBuilders[hashNames.check(L, 1)](), h.checkBytes(L, 2)
	h.state.Allocate(len(content))
	digest.Write([]byte(content))
	return pushString(L, string(digest.Sum(nil)))
}

func (h *Host) dataEncode(L *lua.LState) int {
	content := h.checkBytes(L, 3)
	if encodings.check(L, 2) {
		h.state.Reserve(hex.EncodedLen(len(content)))
		return h.contain(L, hex.EncodeToString([]byte(content)))
	}
	size, width := base64.StdEncoding.EncodedLen(len(content)), optInt(L, 4, 0)
	if width <= 0 {
		width = size + 1
	}
	h.state.Reserve(size + size/width)
	text, step := base64.StdEncoding.EncodeToString([]byte(content)), max(width/4*4, 4)
	var lines strings.Builder
	for ; width <= size && len(text) >= step; text = text[step:] {
		lines.WriteString(text[:step] + "\n")
	}
	return h.contain(L, lines.String()+text)
}

// dataDecode is as lenient as LÖVE: base64 skips what is not in its alphabet, and hex reads it as zero.
func (h *Host) dataDecode(L *lua.LState) int {
	text := h.checkBytes(L, 3)
	h.state.Allocate(2 * len(text))
	if encodings.check(L, 2) {
		if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X") {
			text = text[2:]
		}
		content := make([]byte, (len(text)+1)/2)
		for i, c := range []byte(text) {
			digit := max(strings.IndexByte("0123456789abcdef", c), strings.IndexByte("0123456789ABCDEF", c), 0)
			content[i/2] |= byte(digit) << (4 - i%2*4)
		}
		return h.contain(L, string(content))
	}
	digits := slices.DeleteFunc([]byte(text), func(c byte) bool {
		return (c|0x20 < 'a' || c|0x20 > 'z') && (c < '/' || c > '9') && c != '+'
	})
	if len(digits)%4 == 1 { // six bits make no byte
		digits = digits[:len(digits)-1]
	}
	content, err := base64.RawStdEncoding.AppendDecode(nil, digits)
	must(L, err)
	return h.contain(L, string(content))
}
