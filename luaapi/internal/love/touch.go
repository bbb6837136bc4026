package love

type devices struct{}

func (h *Host) touchModule() functions { return functions{} }
