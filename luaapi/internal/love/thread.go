package love

type threading struct{}

func (h *Host) threadModule() functions { return functions{} }
