package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"hotdeck/luaapi"
)

func (k *checkCommand) writeStubs(c *console) error {
	mod, err := k.open(c, c.stderr)
	if err != nil {
		return err
	}
	if err := mod.WriteEditorFiles(); errors.Is(err, luaapi.ErrNotAFolder) {
		return wrongCall{fmt.Errorf("%w, so it has no place for stubs: copy it with runner new DIR --from %s", err, k.Mod)}
	} else if err != nil {
		return err
	}
	c.say("Wrote the stubs of %s in its .hotdeck folder.", mod.Name())
	if settings, err := fs.ReadFile(mod.Files(), luaapi.EditorSettings); err == nil && !bytes.Contains(settings, []byte(".hotdeck")) {
		c.say(`Its %s was kept, and needs: "workspace.library": [".hotdeck/stubs", ".hotdeck/modules"]`, luaapi.EditorSettings)
	}
	return nil
}
