package code

import (
	"bytes"
	"hash/maphash"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload/align"
)

// How alike two things must be to be taken for one under a new name.
const (
	renamedFile     = 0.6
	renamedFunction = 0.8
)

// Revision leads from the functions of some old chunks to those of their successors. Any other function stands for itself.
type Revision struct {
	// Constructors lists those whose fields the edit has changed.
	Constructors []Constructor

	successors map[*lua.FunctionProto]*lua.FunctionProto // nil for one that is gone
	chunks     map[*lua.FunctionProto]*Chunk             // of each old function
	captures   map[*lua.FunctionProto][]Local
	files      map[*lua.FunctionProto]bool
	renamed    map[Local]string
	seed       maphash.Seed
}

// NewRevision returns one that changes nothing yet.
func NewRevision() *Revision {
	return &Revision{
		successors: map[*lua.FunctionProto]*lua.FunctionProto{}, chunks: map[*lua.FunctionProto]*Chunk{},
		captures: map[*lua.FunctionProto][]Local{}, files: map[*lua.FunctionProto]bool{}, renamed: map[Local]string{},
		seed: maphash.MakeSeed(),
	}
}

// Empty reports whether every function stands for itself.
func (r *Revision) Empty() bool { return len(r.successors) == 0 }

// Function returns what a function has become, or nil if the edit removed it.
func (r *Revision) Function(old *lua.FunctionProto) *lua.FunctionProto {
	if next, revised := r.successors[old]; revised {
		return next
	}
	return old
}

// Chunk returns the old chunk that a function is from, or nil if that is not revised.
func (r *Revision) Chunk(old *lua.FunctionProto) *Chunk { return r.chunks[old] }

// Captures returns the local behind each upvalue of a function in a revised chunk, old or new.
func (r *Revision) Captures(proto *lua.FunctionProto) []Local { return r.captures[proto] }

// Local returns what an old local has become.
func (r *Revision) Local(old Local) Local {
	if name, ok := r.renamed[old]; ok {
		return Local{r.Function(old.Owner), name}
	}
	return Local{r.Function(old.Owner), old.Name}
}

// InFile reports whether a local is declared outside every function.
func (r *Revision) InFile(local Local) bool { return r.files[local.Owner] }

// OldUpvalue returns which of an old function's upvalues goes on as its successor's nth, or align.None.
func (r *Revision) OldUpvalue(old *lua.FunctionProto, nth int) int {
	next, revised := r.successors[old]
	if !revised {
		return nth
	}
	return slices.IndexFunc(r.captures[old], func(l Local) bool { return r.Local(l) == r.captures[next][nth] })
}

// AddAll finds each old chunk's successor: the same chunk, else one of its name, else one much like it.
func (r *Revision) AddAll(olds, news []*Chunk) {
	m := align.New(len(olds), len(news))
	align.ByKey(m, keys(olds, protoOf), keys(news, protoOf))
	align.ByKey(m, keys(olds, (*Chunk).Name), keys(news, (*Chunk).Name))
	m.BySimilarity(renamedFile, func(i, j int) float64 { return olds[i].likeness(news[j]) })
	for i, j := range m.Pairs {
		r.Add(olds[i], news[j])
	}
}

func protoOf(c *Chunk) *lua.FunctionProto { return c.Proto }

func keys[T any, K comparable](items []T, key func(T) K) func(int) (K, bool) {
	return func(i int) (K, bool) { return key(items[i]), true }
}

// Add makes next the successor of old.
func (r *Revision) Add(old, next *Chunk) {
	if old.Proto == next.Proto || r.chunks[old.Proto] != nil {
		return
	}
	for _, chunk := range []*Chunk{old, next} {
		r.files[chunk.Proto] = true
		findCaptures(chunk.Proto, r.captures)
	}
	r.retire(old, old.Proto)
	if bytes.Equal(old.Source, next.Source) {
		r.joinTwins(old.Proto, next.Proto)
		return
	}
	r.join(old.outline(), next.outline())
}

func (r *Revision) retire(chunk *Chunk, proto *lua.FunctionProto) {
	r.successors[proto], r.chunks[proto] = nil, chunk
	for _, inner := range proto.FunctionPrototypes {
		r.retire(chunk, inner)
	}
}

func (r *Revision) joinTwins(old, next *lua.FunctionProto) {
	r.successors[old] = next
	for i, inner := range old.FunctionPrototypes {
		r.joinTwins(inner, next.FunctionPrototypes[i])
	}
}

// join pairs two functions, and then those inside them. Position would not do, as one may have been inserted.
func (r *Revision) join(old, next *function) {
	r.successors[old.proto] = next.proto
	r.findRenames(old.proto, next.proto)
	r.compareFields(old, next)

	type wording struct {
		label string
		code  uint64
	}
	code := func(f *function) uint64 {
		var hash maphash.Hash
		hash.SetSeed(r.seed)
		for _, t := range f.tokens {
			maphash.WriteComparable(&hash, t)
		}
		return hash.Sum64()
	}
	whole := func(f *function) wording { return wording{f.label, code(f)} }
	olds, news := old.children, next.children
	m := align.New(len(olds), len(news))
	align.ByKey(m, keys(olds, whole), keys(news, whole))
	m.BySimilarity(0, func(i, j int) float64 {
		if olds[i].label != news[j].label {
			return -1
		}
		return overlap(olds[i].tokens, news[j].tokens)
	})
	label := func(f *function) string { return f.label }
	align.ByKey(m, keys(olds, label), keys(news, label)) // those that have moved far
	align.ByKey(m, keys(olds, code), keys(news, code))
	m.BySimilarity(renamedFunction, func(i, j int) float64 { return overlap(olds[i].tokens, news[j].tokens) })
	for i, j := range m.Pairs {
		r.join(olds[i], news[j])
	}
}

// findRenames looks for unchanged code that reads a new name where it read one that has vanished.
func (r *Revision) findRenames(old, next *lua.FunctionProto) {
	was, now := r.captures[old], r.captures[next]
	if len(was) != len(now) || slices.Equal(old.DbgUpvalues, next.DbgUpvalues) || !SameShape(old, next) {
		return
	}
	for i, local := range was {
		if r.Function(local.Owner) == now[i].Owner && !declares(now[i].Owner, local.Name) && !declares(local.Owner, now[i].Name) {
			r.renamed[local] = now[i].Name
		}
	}
}

func declares(proto *lua.FunctionProto, name string) bool {
	return slices.ContainsFunc(proto.DbgLocals, func(local *lua.DbgLocalInfo) bool { return local.Name == name })
}
