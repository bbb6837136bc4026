package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
)

const folderMode, fileMode = 0o755, 0o644

// checkVacant refuses anything but an empty folder, or a place where one can be made.
func checkVacant(dir string) error {
	if dir == "" {
		return errors.New("name the folder to make, as in: runner new my-game")
	}
	nearest, _ := nearestExisting(filepath.Clean(dir))
	if info, err := os.Stat(nearest); err != nil || !info.IsDir() {
		return fmt.Errorf("%q is there already, and is not a folder; choose another name", nearest)
	}
	if nearest != filepath.Clean(dir) {
		return nil
	}
	entries, err := os.ReadDir(nearest)
	if len(entries) > 0 {
		return fmt.Errorf("%q is not empty (it has %q); name a new folder or an empty one", dir, entries[0].Name())
	}
	return err
}

// nearestExisting returns dir or the nearest of its parents that exists, and the missing folders below that, innermost first.
func nearestExisting(dir string) (_ string, missing []string) {
	for !exists(dir) && dir != filepath.Dir(dir) {
		dir, missing = filepath.Dir(dir), append(missing, dir)
	}
	return dir, missing
}

// write fills dir, which is empty or missing, and then calls finish. If either fails, dir is as it was.
// It writes in place, as a folder that was renamed over dir would strand a shell that stands in it.
func write(dir string, files map[string][]byte, finish func() error) (err error) {
	_, made := nearestExisting(dir)
	defer func() {
		if err != nil {
			err = errors.Join(err, unmake(dir, made))
		}
	}()
	for name, content := range files {
		folder, file := path.Split(name)
		if err := os.MkdirAll(filepath.Join(dir, filepath.FromSlash(folder)), folderMode); err != nil {
			return err
		}
		if file == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), content, fileMode); err != nil {
			return err
		}
	}
	return finish()
}

func unmake(dir string, made []string) (err error) {
	entries, _ := os.ReadDir(dir) // it may not have been made
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	for _, folder := range made {
		if exists(folder) {
			err = errors.Join(err, os.Remove(folder))
		}
	}
	return err
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// relative returns the way from dir to target, or target itself where links or drives leave no such way.
func relative(dir, target string) string {
	nearest, _ := nearestExisting(dir)
	if resolved, err := filepath.EvalSymlinks(nearest); err != nil || resolved != nearest {
		return target
	}
	if way, err := filepath.Rel(dir, target); err == nil {
		return way
	}
	return target
}
