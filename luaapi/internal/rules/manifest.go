package rules

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// ManifestFile is the file that makes a folder a rules mod or an add-on.
const ManifestFile = "mod.lua"

var manifestSchema = schemaOf(
	"id", "string", "version", "string", "api", "integer", "name", "string?", "description", "string?",
	"rules", "string?", "content", "list of string?", "depends", "table?", "optional", "table?", "conflicts", "table?")

// ReadManifest runs and checks a manifest, which messages call label. Any error is a report.Problems.
func ReadManifest(options dialect.Options, label string, source []byte) (modfs.Manifest, error) {
	state := dialect.New(options)
	defer state.Close()
	state.LimitSteps(maxSteps)
	var returned lua.LValue
	chunk, err := state.Load(label, source)
	if err == nil {
		returned, err = state.Call1(chunk)
	}
	if err != nil {
		return modfs.Manifest{}, report.ProblemsOf(err)
	}
	table, ok := returned.(*lua.LTable)
	if !ok {
		return modfs.Manifest{}, report.Problems{{File: label, Line: 1,
			Message: `the manifest must return a table, such as { id = "my-mod", version = "1.0.0", api = 1 }`}}
	}

	c := checker{Rules: &Rules{sources: map[string][]byte{label: source}}}
	top := place{in: &declaration{title: "the manifest", table: table, file: label, line: 1}}
	if !c.checkFields(top, table, manifestSchema) {
		return modfs.Manifest{}, c.sorted()
	}
	manifest := modfs.Manifest{
		ID: text(table, "id"), Version: text(table, "version"), API: int(number(table, "api", 0)),
		Name: text(table, "name"), Description: text(table, "description"),
		Rules: text(table, "rules"), Content: texts(field(table, "content")),
		Depends: c.readRanges(top, "depends"), Optional: c.readRanges(top, "optional"), Conflicts: c.readRanges(top, "conflicts"),
		Locate: locatorOf(label, source),
	}
	if bad, ok := errors.AsType[*modfs.ManifestError](manifest.Validate()); ok && len(c.problems) == 0 {
		c.problems = report.Problems{manifest.Locate(bad.Message, bad.Key, bad.Entry)}
	}
	if len(c.problems) > 0 {
		return modfs.Manifest{}, c.problems
	}
	return manifest, nil
}

func (c *checker) readRanges(top place, key string) map[string]string {
	ranges := map[string]string{}
	for id, versions := range c.named(top.at(key), field(top.in.table, key), `["some-mod"] = "^1.0"`) {
		if c.checkType(top.at(key).at(id), versions, fieldType{name: "string"}) {
			ranges[id] = versions.String()
		}
	}
	return ranges
}

// locatorOf places messages in a manifest, without keeping its Lua state alive.
func locatorOf(label string, source []byte) func(string, ...string) report.Problem {
	return func(message string, keys ...string) report.Problem {
		p := place{in: &declaration{file: label, line: 1}}
		for _, key := range keys {
			p = p.at(key)
		}
		return (&Rules{sources: map[string][]byte{label: source}}).locate(p, message)
	}
}
