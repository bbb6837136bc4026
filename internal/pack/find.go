package pack

import (
	"os"
	"path/filepath"
	"strings"
)

// Find returns the archive of the game that an executable was packed with, or nil for a bare runtime.
func Find(program string) ([]byte, error) {
	if linked, err := filepath.EvalSymlinks(program); err == nil {
		program = linked
	}
	if app, inApp := strings.CutSuffix(filepath.ToSlash(program), "/"+appPrograms+"/"+appProgram); inApp {
		return os.ReadFile(filepath.Join(app, appResources, archiveFile))
	}
	file, err := os.Open(program)
	if err != nil {
		return nil, nil // a program may be run by one who may not read it
	}
	defer func() { _ = file.Close() }() // it is only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	start, length, found := archiveMark.find(file, info.Size())
	if !found {
		return nil, nil
	}
	archive := make([]byte, length)
	_, err = file.ReadAt(archive, start)
	return archive, err
}
