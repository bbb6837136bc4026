package love

type shading struct{}

func (h *Host) shaderFunctions() functions { return functions{} }
