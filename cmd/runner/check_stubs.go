package main

func (k *checkCommand) writeStubs(c *console) error {
	mod, err := k.open(c, c.stderr)
	if err != nil {
		return err
	}
	return mod.WriteEditorFiles()
}
