// Package pack makes what players are given: a game's archive, alone or with a runtime round it.
// The same files always give the same bytes.
package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi"
)

// Game is a mod that has been packed with its dependencies and add-ons.
type Game struct {
	Name    string   // a word for its files
	Title   string   // for players; the mod's own text, so it needs escaping
	Version string   // "" for a plain LÖVE game
	Archive []byte   // a zip, which Open reads, and so does luaapi.Open as a .love file
	Notes   []string // what the author may not expect of the choice of files

	identity string
	icon     []byte // the picture that conf.lua names, or nil
	notices  []byte // the text of noticesFile, which the archive has too
}

// NewGame packs a mod.
func NewGame(mod *luaapi.Mod) (*Game, error) {
	set, conf := mod.Set(), mod.Conf()
	chosen, notes, err := chooseFiles(set)
	if err != nil {
		return nil, err
	}
	game := &Game{Name: packedName(mod, conf.Identity), Notes: notes, identity: conf.Identity}
	game.Title = cmp.Or(conf.Title, game.Name)
	game.icon, _ = modfs.ReadFile(mod.Files(), path.Clean(conf.Icon)) // most games have none

	manifest, all := modfs.PackManifest{Pack: modfs.PackVersion, Name: game.Name, Mods: []string{}}, tree{}
	for i, member := range set.Mods {
		if member.Source == set.Root {
			game.Version = member.Manifest.Version
			all.add(".", chosen[i])
		} else {
			manifest.Mods = append(manifest.Mods, member.Manifest.ID)
			all.add(modfs.PackedModFolder(member.Manifest.ID), chosen[i])
		}
	}
	game.notices = notices(set, chosen)
	all[noticesFile] = file{data: game.notices}
	encoded, _ := json.Marshal(manifest) // strings and a number
	all[modfs.PackManifestFile] = file{data: append(encoded, '\n')}
	game.Archive, err = all.zip(archiveMark)
	return game, err
}

// packedName owes nothing to the name of the mod's folder, unless the save folder does.
func packedName(mod *luaapi.Mod, identity string) string {
	for _, name := range []string{mod.Set().RootMod().Manifest.ID, path.Base(identity)} {
		if name != "" && name != "." && identityUnder(name, mod.Files()) == identity {
			return name
		}
	}
	return mod.Name()
}

// identityUnder returns the identity that a game's files would have in a folder of that name.
func identityUnder(name string, files fs.FS) string {
	renamed, err := luaapi.OpenFS(name, confOnly{files}, luaapi.Options{})
	if err != nil {
		return ""
	}
	return renamed.Conf().Identity
}

// confOnly hides the manifests of a set's files, which have been resolved already.
type confOnly struct{ fs.FS }

func (c confOnly) Open(name string) (fs.File, error) {
	if name == "mod.lua" || name == modfs.PackManifestFile {
		return nil, fs.ErrNotExist
	}
	return c.FS.Open(name)
}

// Open opens a game's archive.
func Open(archive []byte, options luaapi.Options) (*luaapi.Mod, error) {
	const name = "the packed game"
	files, err := modfs.MountArchive(name, archive)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	return luaapi.OpenFS(name, files, options)
}
