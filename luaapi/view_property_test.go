package luaapi_test

import (
	"cmp"
	"flag"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	diff "github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi"
	"hotdeck/mods"
)

var viewEdits = flag.Int("view-edits", 25, "how many random edits to make in each bundled view")

// eachBundledView runs a test on a copy of each bundled game that has a window, with the files that the view is made of.
func eachBundledView(t *testing.T, test func(t *testing.T, dir string, files []string)) {
	mains, _ := fs.Glob(mods.Bundled, "*/main.lua")
	if len(mains) == 0 {
		t.Fatal("no bundled mod has a view")
	}
	for _, main := range mains {
		t.Run(filepath.Dir(main), func(t *testing.T) {
			dir := copyBundled(t, filepath.Dir(main))
			files, _ := filepath.Glob(filepath.Join(dir, "view", "*.lua"))
			deeper, _ := filepath.Glob(filepath.Join(dir, "view", "*", "*.lua"))
			test(t, dir, append(append(files, deeper...), filepath.Join(dir, "main.lua")))
		})
	}
}

// withoutReloaded takes away a game's love.reloaded, whose doings are the game's own and not the merge's.
const withoutReloaded = "eval love.reloaded = nil"

func readLines(t *testing.T, file string) []string {
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(source), "\n")
}

// heapOf writes out all that the globals lead to, numbering objects in an order that depends only on how they are linked.
func heapOf(p *playing) (lines []string) {
	p.inspect = func(L *lua.LState) {
		numbers, pending := map[any]int{}, []any{}
		name := func(value any) string {
			switch value.(type) {
			case lua.LString, lua.LNumber, lua.LBool, *lua.LNilType:
				return fmt.Sprintf("%#v", value)
			}
			if numbers[value] == 0 {
				numbers[value], pending = len(numbers)+1, append(pending, value)
			}
			return "#" + strconv.Itoa(numbers[value])
		}
		for name(L.G.Global); len(pending) > 0; pending = pending[1:] {
			add := func(format string, args ...any) {
				lines = append(lines, name(pending[0])+" "+fmt.Sprintf(format, args...))
			}
			switch object := pending[0].(type) {
			case *lua.LTable:
				for _, key := range sortedKeys(object, numbers) {
					add("[%s] = %s", name(key), name(object.RawGet(key)))
				}
				add("metatable %s", name(object.Metatable))
			case *lua.LFunction:
				if proto := object.Proto; proto != nil {
					add("%s:%d %v %v %s", proto.SourceName, proto.LineDefined, proto.Code, proto.DbgSourcePositions, name(object.Env))
					for _, constant := range proto.Constants {
						add("constant %s", name(constant))
					}
				}
				for _, upvalue := range object.Upvalues {
					add("captures %s", name(upvalue))
				}
			case *lua.Upvalue:
				add("holds %s", name(object.Value()))
			case *lua.LUserData:
				add("%T %s", object.Value, name(object.Metatable))
			}
		}
	}
	p.do(withoutReloaded, "eval inspect()")
	return lines
}

// sortedKeys puts objects after the rest: those already numbered in order, and then the others as next has them.
func sortedKeys(table *lua.LTable, numbers map[any]int) (keys []lua.LValue) {
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		keys = append(keys, key)
	}
	rank := func(key lua.LValue) string {
		if key.Type() > lua.LTString {
			return fmt.Sprintf("b%09d", cmp.Or(numbers[key], 1e8))
		}
		return "a" + key.Type().String() + key.String()
	}
	slices.SortStableFunc(keys, func(a, b lua.LValue) int { return cmp.Compare(rank(a), rank(b)) })
	return keys
}

var number = regexp.MustCompile(`\b\d+\b`)

func editAtRandom(dice *rand.Rand, lines []string) []string {
	lines = slices.Clone(lines)
	at, other := dice.IntN(len(lines)), dice.IntN(len(lines))
	switch dice.IntN(5) {
	case 0:
		return slices.Delete(lines, at, at+1)
	case 1:
		return slices.Insert(lines, at, lines[at])
	case 2:
		other = min(at+1, len(lines)-1)
		lines[at], lines[other] = lines[other], lines[at]
	default:
		for i := min(at, other); i <= max(at, other); i++ {
			lines[i] = number.ReplaceAllStringFunc(lines[i], func(old string) string {
				if value, _ := strconv.Atoi(old); dice.IntN(4) == 0 {
					return strconv.Itoa(value + 1)
				}
				return old
			})
		}
	}
	return lines
}

func TestAnEditBeforePlayMergesToAFreshBoot(t *testing.T) {
	eachBundledView(t, func(t *testing.T, dir string, files []string) {
		dice, game, applied := rand.New(rand.NewPCG(1, 2)), startGame(t, dir, luaapi.GameOptions{}), 0
		want := heapOf(game)
		for range *viewEdits {
			file := files[dice.IntN(len(files))]
			before := readLines(t, file)
			after := editAtRandom(dice, before)
			write(t, file, strings.Join(after, "\n"))
			game.do("reload")

			fresh := startGame(t, dir, luaapi.GameOptions{})
			loads, said := fresh.try() == nil, game.heard()
			if loads {
				want, applied = heapOf(fresh), applied+1
			} else {
				write(t, file, strings.Join(before, "\n"))
			}
			fresh.stop()
			if got := heapOf(game); !slices.Equal(got, want) || loads != (said == "") {
				t.Fatalf("after this edit of %s:\n%s\nthe runner said %q, and the heaps differ by:\n%.2000s",
					file, diff.Diff(before, after), said, diff.Diff(want, got))
			}
		}
		if applied < *viewEdits/3 {
			t.Errorf("only %d edits loaded", applied)
		}
	})
}

// spyOnDrawing makes drawn a running hash of every call to love.graphics, and calls their number.
func spyOnDrawing(p *playing, drawn *uint64, calls *int) {
	p.inspect = func(L *lua.LState) {
		hash := fnv.New64a()
		L.GetField(L.GetGlobal("love"), "graphics").(*lua.LTable).ForEach(func(name, value lua.LValue) {
			binding := value.(*lua.LFunction)
			call := binding.GFunction
			binding.GFunction = func(L *lua.LState) int {
				for n := 1; n <= L.GetTop(); n++ {
					if table, ok := L.Get(n).(*lua.LTable); ok && table.RawGetInt(1).Type() == lua.LTNumber {
						fmt.Fprint(hash, table.RawGetInt(1), table.RawGetInt(2), table.RawGetInt(3))
					} else if L.Get(n).Type() <= lua.LTString {
						fmt.Fprint(hash, L.Get(n))
					}
				}
				fmt.Fprint(hash, name)
				*drawn, *calls = hash.Sum64(), *calls+1
				return call(L)
			}
		})
	}
	p.do("eval inspect()")
}

func TestACommentInMidPlayChangesNoDrawCall(t *testing.T) {
	eachBundledView(t, func(t *testing.T, dir string, files []string) {
		dice := rand.New(rand.NewPCG(3, 4))
		edited, twin := startGame(t, dir, luaapi.GameOptions{}), startGame(t, copyBundled(t, filepath.Base(t.Name())), luaapi.GameOptions{})
		var drawn [2]uint64
		var calls [2]int
		spyOnDrawing(edited, &drawn[0], &calls[0])
		spyOnDrawing(twin, &drawn[1], &calls[1])
		edited.do(withoutReloaded)
		keys := strings.Fields("space space return 1 2 3 4 5 d s left right up down")
		for range *viewEdits {
			play := []string{"press " + keys[dice.IntN(len(keys))], fmt.Sprintf("click %d %d", dice.IntN(1280), dice.IntN(720)), "wait 12"}
			file := files[dice.IntN(len(files))]
			lines := readLines(t, file)
			write(t, file, strings.Join(slices.Insert(lines, dice.IntN(len(lines)), "-- a comment"), "\n"))
			edited.do(append([]string{"reload"}, play...)...)
			twin.do(play...)
			if said := edited.heard(); drawn[0] != drawn[1] || calls[0] == 0 || said != "" {
				t.Fatalf("after a comment in %s the twins have made %v calls, and drawn %v\n%s", file, calls, drawn, said)
			}
		}
	})
}
