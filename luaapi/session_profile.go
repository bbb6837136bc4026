package luaapi

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/saves"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// keptProfile is the profile as it was last read or saved.
type keptProfile struct {
	saves.Profile                    // with no Data until then
	file          *saves.ProfileFile // nil without a save folder
}

// profileStore is the Go side of hotdeck.profile in one view.
type profileStore struct{ table *loadingTable }

func offerProfile(state *dialect.State, table *loadingTable) {
	store := profileStore{table}
	functions := map[string]lua.LGFunction{"read": store.read, "write": store.write}
	state.Loaded().RawSetString("hotdeck.profile_store", state.L.SetFuncs(state.L.NewTable(), functions))
}

// read implements read(version, prepare). That gets the stored data and its version, and returns the table to use, or nil and why.
func (p profileStore) read(L *lua.LState) int {
	opening := &profileOpening{L: L, version: L.CheckInt(1), prepare: L.CheckFunction(2)}
	d := p.table.saveFolder()
	live := func() (saves.Profile, error) { return d.readProfile(opening) }
	stored, err := tell(p.table, "profile", live, func() (saves.Profile, error) {
		if d.profile.file == nil { // the edit is the first to open it
			return live()
		}
		return d.profile.Profile, nil
	})
	if err == nil && opening.table == nil {
		err = opening.use(stored)
	}
	if err != nil {
		dialect.Raise(L, err)
	}
	L.Push(opening.table)
	return 1
}

// profileOpening is one call of profile.open.
type profileOpening struct {
	L       *lua.LState
	version int
	prepare *lua.LFunction

	// Of the profile that it has accepted:
	table lua.LValue
	data  *plain.Table
}

// use migrates a profile and fills in its defaults. One with no Data is blank.
func (o *profileOpening) use(stored saves.Profile) (err error) {
	if stored.Data == nil {
		stored.Version = o.version
	}
	if stored.Version > o.version {
		return fmt.Errorf("the profile in use has version %d, and cannot go back to %d", stored.Version, o.version)
	}
	L := o.L
	L.Push(o.prepare)
	L.Push(luadata.Writer{L: L}.WriteTable(stored.Data))
	L.Push(lua.LNumber(stored.Version))
	L.Call(2, 2)
	table, why := L.Get(-2), L.Get(-1)
	if L.Pop(2); table == lua.LNil {
		return errors.New(why.String())
	}
	if o.data, err = (luadata.Reader{}).ReadTable("profile", table); err == nil {
		o.table = table
	}
	return err
}

// readProfile opens the first stored profile that can be used, or else a blank one, and returns it as it was stored.
func (d *disk) readProfile(opening *profileOpening) (stored saves.Profile, _ error) {
	if d.profiles.Wait(); d.folder == nil || d.profiles.Err() != nil {
		return d.profile.Profile, nil // the disk is behind
	}
	found := d.slot(profileSlot).Read(func(content []byte) (err error) {
		if stored, err = saves.DecodeProfile(content, opening.version); err == nil {
			err = opening.use(stored)
		}
		return err
	})
	if d.tellFound(found); found.Content == nil {
		stored = saves.Profile{}
		if err := opening.use(stored); err != nil {
			return stored, err
		}
	}
	d.profile = keptProfile{stored, &saves.ProfileFile{File: found.File, Base: opening.data}}
	return stored, nil
}

// write implements write(data, version).
func (p profileStore) write(L *lua.LState) int {
	data, err := luadata.Reader{}.ReadTable("profile", L.CheckTable(1))
	if err != nil {
		dialect.Raise(L, err)
	}
	if p.table.rehearsing() {
		return 0
	}
	d, profile := p.table.saveFolder(), saves.Profile{Version: L.CheckInt(2), Data: data}
	d.profile.Profile = profile
	if file := d.profile.file; file != nil {
		d.profiles.Put(func() error { return file.Write(profile, d.pass) })
	}
	return 0
}
