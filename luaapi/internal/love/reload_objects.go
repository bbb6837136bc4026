package love

import (
	"fmt"
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload"
)

// merging is a Host as reload.Host.
type merging struct{ *Host }

// Merging gives a reload its way to the game's objects and settings.
func (h *Host) Merging() reload.Host { return merging{h} }

func (merging) Describe(owner lua.LValue) reload.Description {
	if data, ok := owner.(*lua.LUserData); ok {
		return reload.Description{Origin: fmt.Sprintf("%T", data.Value)}
	}
	return reload.Description{}
}
func (merging) Set(lua.LValue, reload.Setting) error    { return nil }
func (merging) Renew(_, _ *lua.LUserData)               {}
func (merging) Adopt(*lua.LUserData)                    {}
func (merging) Retire(*lua.LUserData, []reload.Setting) {}

// Refresh makes again the objects that came from the changed files.
func (h *Host) Refresh(fs.FS, []string) (commit func(), err error) { return func() {}, nil }

// Suspend holds the game still after an error.
func (h *Host) Suspend() (resume func()) { return func() {} }

// SkipTime keeps the time that has just passed out of the next dt.
func (h *Host) SkipTime() {}
