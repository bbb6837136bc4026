package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// editor is a real file, being changed as in a text editor.
type editor struct {
	faces
	file, name  string
	text, saved string
	from, to    int // the selection, which ends at the caret
	caption     string
}

func openEditor(folder, name string) (*editor, error) {
	file := filepath.Join(folder, name)
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	text := strings.ReplaceAll(string(source), "\r\n", "\n")
	faces, err := loadFaces()
	return &editor{faces: faces, file: file, name: name, text: text, saved: text}, err
}

func (e *editor) selectAfter(before, selected string) error {
	at := strings.Index(e.text, before+selected)
	if at < 0 {
		return fmt.Errorf("%s no longer has %q", e.name, before+selected)
	}
	e.from, e.to = at+len(before), at+len(before+selected)
	return nil
}

func (e *editor) insert(typed string) {
	e.text = e.text[:e.from] + typed + e.text[e.to:]
	e.from += len(typed)
	e.to = e.from
}

func (e *editor) save() error {
	e.saved = e.text
	return os.WriteFile(e.file, []byte(e.text), 0o666)
}
