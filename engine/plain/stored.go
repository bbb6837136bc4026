package plain

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

// FileFormat is a kind of JSON file that says which version of its format it is in.
type FileFormat struct {
	Name    string // as a message calls it
	Key     string // that holds the version
	Version int    // the newest
}

// Matches reports whether a file is of this kind, in any version.
func (f FileFormat) Matches(file []byte) bool {
	version, _ := f.versionOf(withoutBOM(file))
	return version > 0
}

// Read decodes a file, which may have been through an editor. The error is for a player, and says where any damage is.
func (f FileFormat) Read(file []byte, into any) error {
	file = withoutBOM(file)
	version, err := f.versionOf(file)
	switch syntax, malformed := errors.AsType[*json.SyntaxError](err); {
	case bytes.HasPrefix(file, []byte("\xff\xfe")) || bytes.HasPrefix(file, []byte("\xfe\xff")):
		return fmt.Errorf("this file is UTF-16: save it as UTF-8 to read it as a %s", f.Name)
	case malformed:
		return fmt.Errorf("this is not a %s, or it is damaged: %s", f.Name, wordSyntax(file, syntax))
	case version < 1:
		return fmt.Errorf("this is not a %s, or it is damaged: it has no %q number", f.Name, f.Key)
	case version > f.Version:
		return fmt.Errorf("this %s is in format %d, which needs a newer runner", f.Name, version)
	}
	err = json.Unmarshal(file, into)
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the %s is damaged: %s cannot be this %s", f.Name, misfit.Field, misfit.Value)
	} else if err != nil {
		return fmt.Errorf("the %s is damaged: %w", f.Name, err)
	}
	return nil
}

func (f FileFormat) versionOf(file []byte) (version int, _ error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(file, &keys); err != nil {
		return 0, err
	}
	_ = json.Unmarshal(keys[f.Key], &version) // anything but a whole number is none
	return version, nil
}

func wordSyntax(file []byte, syntax *json.SyntaxError) string {
	switch text := bytes.TrimSpace(file); {
	case len(text) == 0:
		return "it is empty"
	case int(syntax.Offset) >= len(text) && !bytes.HasSuffix(text, []byte("}")):
		return "it is cut short"
	}
	read := file[:min(int(syntax.Offset), len(file))]
	column := utf8.RuneCount(read[bytes.LastIndexByte(read, '\n')+1:])
	return fmt.Sprintf("line %d, column %d: %v", 1+bytes.Count(read, []byte("\n")), column, syntax)
}

func withoutBOM(file []byte) []byte { return bytes.TrimPrefix(file, []byte("\ufeff")) }
