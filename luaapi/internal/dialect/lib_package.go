package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const defaultRequirePath = "?.lua;?/init.lua"

const (
	noNativeCode = "a mod cannot load native code"
	noSockets    = "a mod cannot open sockets"
	noLuaJIT     = "it is part of LuaJIT, and Hotdeck's Lua is interpreted"
)

// withheldModules says why some of LÖVE's modules are missing.
var withheldModules = map[string]string{
	"ffi": noNativeCode, "socket": noSockets, "mime": noSockets, "ltn12": noSockets, "enet": noSockets, "https": noSockets,
	"jit": noLuaJIT, "string.buffer": noLuaJIT,
}

// Withheld says why one of LÖVE's modules, such as "socket.http", cannot be required, or gives "".
func Withheld(module string) string {
	family, _, _ := strings.Cut(module, ".")
	return cmp.Or(withheldModules[module], withheldModules[family])
}

// modules is the state of require.
type modules struct {
	table   *lua.LTable // package
	loaded  *lua.LTable
	require *lua.LFunction
	search  func(path string) (file string, source []byte, err error)
	path    string
	loading []string
}

// SetSearcher says how require reads a path such as "a/b.lua"; file is its name in messages.
// An error that wraps fs.ErrNotExist sends require on to the next path, and any other is raised.
func (s *State) SetSearcher(search func(path string) (file string, source []byte, err error)) {
	s.modules.search = search
}

// Searcher returns what SetSearcher was given, or nil.
func (s *State) Searcher() func(path string) (file string, source []byte, err error) {
	return s.modules.search
}

// RequirePath returns the patterns that require tries, at first "?.lua;?/init.lua".
func (s *State) RequirePath() string { return s.modules.path }

// SetRequirePath sets the patterns that require tries. Those in package.path come after them.
func (s *State) SetRequirePath(patterns string) { s.modules.path = patterns }

// Loaded returns package.loaded.
func (s *State) Loaded() *lua.LTable { return s.modules.loaded }

// Require is Lua's require.
func (s *State) Require(name string) (lua.LValue, error) {
	return s.Call1(s.modules.require, lua.LString(name))
}

// HasModuleFile reports whether require would find a file for the name.
func (s *State) HasModuleFile(name string) bool {
	return slices.ContainsFunc(s.modules.candidates(name), func(path string) bool {
		_, _, err := s.modules.search(path)
		return !errors.Is(err, fs.ErrNotExist)
	})
}

func (s *State) openPackage() {
	m := &s.modules
	m.path = defaultRequirePath
	m.require = s.L.NewFunction(s.require)
	m.table = s.library("package", functions{"searchpath": s.packageSearchpath, "seeall": packageSeeall})
	m.table.RawSetString("loaded", m.loaded)
	m.table.RawSetString("preload", s.L.CreateTable(0, 4))
	loaders := s.L.CreateTable(2, 0)
	loaders.Append(s.L.NewFunction(s.searchPreload))
	loaders.Append(s.L.NewFunction(s.searchFiles))
	m.table.RawSetString("loaders", loaders)
	m.table.RawSetString("path", lua.LString(""))
	m.table.RawSetString("cpath", lua.LString(""))
	m.table.RawSetString("config", lua.LString("/\n;\n?\n!\n-"))
	s.L.SetGlobal("require", m.require)
}

func (s *State) require(L *lua.LState) int {
	m, name := &s.modules, checkString(L, 1)
	if module := m.loaded.RawGetString(name); lua.LVAsBool(module) {
		return push(L, module)
	}
	if i := slices.Index(m.loading, name); i >= 0 {
		raisef(L, "loop in require: %s -> %s (move one require into the function that needs it)",
			strings.Join(m.loading[i:], " -> "), name)
	}
	loader := s.findLoader(L, name)
	m.loading = append(m.loading, name)
	module, err := s.Call1(loader, lua.LString(name))
	m.loading = m.loading[:len(m.loading)-1]
	if err != nil {
		Raise(L, err)
	}
	if module == lua.LNil {
		if module = m.loaded.RawGetString(name); module == lua.LNil {
			module = lua.LTrue
		}
	}
	m.loaded.RawSetString(name, module)
	return push(L, module)
}

// searchPreload is the first of package.loaders.
func (s *State) searchPreload(L *lua.LState) int {
	if preload, ok := s.modules.table.RawGetString("preload").(*lua.LTable); ok {
		return push(L, L.GetField(preload, checkString(L, 1)))
	}
	return 0
}

// searchFiles is the second.
func (s *State) searchFiles(L *lua.LState) int {
	name := checkString(L, 1)
	var tried strings.Builder
	for _, candidate := range s.modules.candidates(name) {
		file, source, err := s.modules.search(candidate)
		if errors.Is(err, fs.ErrNotExist) {
			fmt.Fprintf(&tried, "\n\tno file '%s'%s", candidate, missingHint(err))
			continue
		}
		if err != nil {
			raisef(L, "cannot read module '%s': %w", name, err)
		}
		loader, err := s.Load(file, source)
		if err != nil {
			Raise(L, err)
		}
		return push(L, loader)
	}
	return push(L, lua.LString(tried.String()))
}

// missingHint gives whatever an error says beyond that the file does not exist.
func missingHint(err error) string {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return strings.TrimPrefix(": "+err.Error(), ": "+fs.ErrNotExist.Error())
}

// findLoader asks each of package.loaders, passing over the holes that a game leaves which expects LÖVE's six.
func (s *State) findLoader(L *lua.LState, name string) lua.LValue {
	var tried strings.Builder
	loaders, _ := s.modules.table.RawGetString("loaders").(*lua.LTable)
	for i := 1; loaders != nil && i <= loaders.Len(); i++ {
		if loaders.RawGetInt(i) == lua.LNil {
			continue
		}
		found := call1(L, loaders.RawGetInt(i), lua.LString(name))
		if found.Type() == lua.LTFunction {
			return found
		}
		tried.WriteString(lua.LVAsString(found))
	}
	if reason := Withheld(name); reason != "" {
		raisef(L, "module '%s' not found: %s", name, reason)
	}
	if stem, ok := strings.CutSuffix(name, ".lua"); ok {
		fmt.Fprintf(&tried, "\n\t(leave out the extension: require(%q))", stem)
	}
	raisef(L, "module '%s' not found:%s", name, tried.String())
	return nil
}

// candidates returns the paths at which the module might be.
func (m *modules) candidates(name string) []string {
	if m.search == nil {
		return nil
	}
	var paths []string
	name = strings.ReplaceAll(name, ".", "/")
	for pattern := range strings.SplitSeq(m.path+";"+lua.LVAsString(m.table.RawGetString("path")), ";") {
		candidate := path.Clean("/" + strings.ReplaceAll(pattern, "?", name))[1:]
		if candidate != "" && !slices.Contains(paths, candidate) {
			paths = append(paths, candidate)
		}
	}
	return paths
}

// packageSearchpath implements package.searchpath(name, path, separator, replacement), over what io.open sees.
func (s *State) packageSearchpath(L *lua.LState) int {
	name, patterns := checkString(L, 1), checkString(L, 2)
	replace := func(text, old, with string) string {
		s.Reserve(len(text) + strings.Count(text, old)*len(with))
		return strings.ReplaceAll(text, old, with)
	}
	if separator := optString(L, 3, "."); separator != "" {
		name = replace(name, separator, optString(L, 4, "/"))
	}
	var tried strings.Builder
	for pattern := range strings.FieldsFuncSeq(patterns, func(r rune) bool { return r == ';' }) {
		candidate := replace(pattern, "?", name)
		if file, err := s.io.files.OpenFile(candidate, os.O_RDONLY); err == nil {
			_ = file.Close() // it was not even read
			return push(L, lua.LString(candidate))
		}
		s.Reserve(tried.Len() + len(candidate))
		tried.WriteString("\n\tno file '" + candidate + "'")
	}
	return push(L, lua.LNil, lua.LString(tried.String()))
}

func packageSeeall(L *lua.LState) int {
	module := L.CheckTable(1)
	refuseProtected(L, module)
	if module.Metatable == lua.LNil {
		module.Metatable = L.CreateTable(0, 1)
	}
	L.SetField(module.Metatable, "__index", L.G.Global)
	return 0
}
