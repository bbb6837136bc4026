package modfs

import (
	"io"
	"os"
)

// SaveFile is an open file in a save folder. Its errors do not name the folder.
type SaveFile struct {
	file  *os.File
	save  *SaveFolder
	moved bool // by Seek, since the last write
}

// OpenFile is [os.OpenFile] for a file that is to be written. It does not create the folders in name.
func (s *SaveFolder) OpenFile(name string, flag int) (*SaveFile, error) {
	opened := &SaveFile{save: s}
	err := s.change("open", name, 0, func(root *os.Root) (err error) {
		if err = refuseSpecial(root, name); err == nil {
			opened.file, err = root.OpenFile(name, flag, filePermissions)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return opened, nil
}

// Read implements [io.Reader].
func (f *SaveFile) Read(buffer []byte) (int, error) { return plainly(f.file.Read(buffer)) }

// Seek implements [io.Seeker].
func (f *SaveFile) Seek(offset int64, whence int) (int64, error) {
	f.moved = true
	return plainly(f.file.Seek(offset, whence))
}

// Write implements [io.Writer].
func (f *SaveFile) Write(data []byte) (int, error) {
	if err := f.save.quota.charge(f.save.files, f.gap()+int64(len(data))); err != nil {
		return 0, err
	}
	f.moved = false
	return plainly(f.file.Write(data))
}

// Close implements [io.Closer].
func (f *SaveFile) Close() error { return f.file.Close() }

// gap is how far the position is past the end, all of which a write would fill.
func (f *SaveFile) gap() int64 {
	if !f.moved {
		return 0
	}
	position, _ := f.file.Seek(0, io.SeekCurrent) // if either fails, so will the write
	info, err := f.file.Stat()
	if err != nil {
		return 0
	}
	return max(0, position-info.Size())
}

func plainly[N any](n N, err error) (N, error) {
	if err != nil {
		err = cause(err)
	}
	return n, err
}
