package love

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/glsl"
	"hotdeck/engine/report"
)

// Refresh makes again every object that came from one of the changed files, in loading or in play. Files stands for Options.Files.
// Nothing changes until commit, which renews the objects in place. A damaged file is an error, and a deleted one changes nothing.
// Nor does an ImageData or a SoundData that the game has altered, or what it made of one: only loading again can repeat that.
func (h *Host) Refresh(files fs.FS, changed []string) (commit func(), err error) {
	// What is made here stays out of the game's origins, or the next Refresh would make that again too.
	r, ownFiles, ownOrigins := h.reloading, h.files, h.reloading.origins
	h.files, r.origins, r.refreshing = ownFiles.withGame(files), origins{}, true
	defer func() { h.files, r.origins, r.refreshing = ownFiles, ownOrigins, false }()
	r.pictures.startRefresh()

	type renewal struct {
		live, made *lua.LUserData
		origin     *origin
	}
	var renewals []renewal
	var problems report.Problems
	for key, o := range ownOrigins.byObject {
		live, edited := key.Value(), o.among(changed)
		if live == nil || len(edited) == 0 || !h.canRemake(live, o) {
			continue
		}
		if made, err := h.remake(o); err != nil {
			problems = append(problems, blame(err, edited))
		} else {
			renewals = append(renewals, renewal{live, made, r.origins.of(made)})
		}
	}
	if len(problems) > 0 {
		return nil, slices.MinFunc(problems, func(a, b report.Problem) int { return cmp.Compare(a.Error(), b.Error()) })
	}
	return func() {
		for _, each := range renewals {
			merging{h}.Renew(each.live, each.made)
			r.origins.set(each.live, each.origin)
		}
	}, nil
}

func (o *origin) among(changed []string) (files []string) {
	for _, file := range o.files {
		if slices.Contains(changed, file) {
			files = append(files, file)
		}
	}
	return files
}

func (h *Host) canRemake(live *lua.LUserData, o *origin) bool {
	missing := func(file string) bool { _, found := h.stat(file); return !found }
	unaltered := live.Value != nil && !o.altered && h.contentSum(live.Value, o) == o.fresh
	return unaltered && h.reloading.bindings[o.maker] != nil && !slices.ContainsFunc(o.files, missing)
}

func (h *Host) remake(o *origin) (*lua.LUserData, error) {
	args := make([]lua.LValue, len(o.args))
	for i, arg := range o.args {
		var err error
		if args[i], err = h.prepareIngredient(arg); err != nil {
			return nil, err
		}
	}
	results, err := h.call(o.maker.owner, o.maker.name, args...)
	if err != nil {
		return nil, err
	}
	if made, ok := results[0].(*lua.LUserData); ok {
		return made, nil
	}
	return nil, errors.New(results[len(results)-1].String()) // love.filesystem returns its complaints
}

func (h *Host) prepareIngredient(kept ingredient) (lua.LValue, error) {
	switch kept := kept.(type) {
	case lua.LValue:
		return kept, nil
	case *origin:
		return h.remake(kept)
	case object:
		return h.wrap(kept), nil
	case ingredientTable:
		table := h.state.L.NewTable()
		for _, entry := range kept {
			key, keyErr := h.prepareIngredient(entry.key)
			value, err := h.prepareIngredient(entry.value)
			if err = cmp.Or(keyErr, err); err != nil {
				return nil, err
			} else if key != lua.LNil {
				table.RawSet(key, value)
			}
		}
		return table, nil
	}
	return lua.LNil, nil
}

// blame places a maker's error in the one of the edited files that it names, or else the first.
func blame(err error, edited []string) report.Problem {
	message := report.ProblemsOf(err)[0].Message
	named := slices.IndexFunc(edited, func(file string) bool { return strings.Contains(message, file) })
	file := edited[max(named, 0)]
	if fault, ok := errors.AsType[*glsl.Error](err); ok && named >= 0 {
		return report.Problem{File: file, Line: fault.Line, Message: fault.Message}
	}
	return report.Problem{File: file, Message: strings.TrimPrefix(message, "Could not load "+file+": ")}
}

// withGame is the same storage around other files of the game's own.
func (s *storage) withGame(files fs.FS) *storage {
	other := &storage{}
	other.current.Store(s.current.Load())
	other.rearrange(func(l *layout) { l.game.files = files })
	return other
}
