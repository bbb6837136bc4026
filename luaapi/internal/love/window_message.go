package love

import lua "github.com/yuin/gopher-lua"

const maxBoxButtons = 16

// MessageKind is how much a MessageBox matters.
type MessageKind uint8

var messageKinds = enum[MessageKind]{"message box type", []string{"info", "warning", "error"}}

// MessageBox is a question that holds up the game. Its buttons are numbered from 1, and 0 is none.
type MessageBox struct {
	Kind          MessageKind // from 0 for information to 2 for an error
	Title, Text   string
	Buttons       []string
	Enter, Escape int // the buttons that those keys press
}

// windowShowMessageBox implements showMessageBox(title, text, type) and showMessageBox(title, text, buttons, type).
func (h *Host) windowShowMessageBox(L *lua.LState) int {
	box := MessageBox{Title: checkString(L, 1), Text: checkString(L, 2)}
	buttons, asks := L.Get(3).(*lua.LTable)
	if !asks {
		box.Kind, box.Buttons, box.Enter, box.Escape = messageKinds.opt(L, 3, 0), []string{"OK"}, 1, 1
		h.ask(box)
		return pushBool(L, true)
	}
	if buttons.Len() < 1 || buttons.Len() > maxBoxButtons {
		L.RaiseError("a message box must have from 1 to %d buttons", maxBoxButtons)
	}
	for i := range buttons.Len() {
		label, ok := toString(buttons.RawGetInt(i + 1))
		if !ok {
			L.ArgError(3, "each button must be a string")
		}
		box.Buttons = append(box.Buttons, label)
	}
	box.Kind = messageKinds.opt(L, 4, 0)
	box.Enter, box.Escape = whole(numberField(L, buttons, "enterbutton", 0)), whole(numberField(L, buttons, "escapebutton", 0))
	return pushNumbers(L, h.ask(box))
}

func (h *Host) ask(box MessageBox) (button int) {
	if h.options.Ask == nil {
		return box.Escape
	}
	return h.options.Ask(box)
}
