package love

type typesetting struct{}

func (h *Host) fontModule() functions { return functions{} }
