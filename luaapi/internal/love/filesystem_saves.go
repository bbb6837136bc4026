package love

import (
	"io"
	"io/fs"

	"hotdeck/engine/modfs"
)

// saveFolder is where a game writes: a *modfs.SaveFolder, or a stand-in for one.
type saveFolder interface {
	fs.StatFS
	Dir() string
	WriteFile(name string, data []byte) error
	AppendFile(name string, data []byte) error
	OpenFile(name string, flag int) (savedFile, error)
	MkdirAll(name string) error
	Remove(name string) error
	Rename(from, to string) error
}

type savedFile interface {
	io.ReadWriteSeeker
	io.Closer
}

type diskFolder struct{ *modfs.SaveFolder }

func openSaveFolder(dir string) saveFolder { return diskFolder{modfs.NewSaveFolder(dir)} }

func (d diskFolder) OpenFile(name string, flag int) (savedFile, error) {
	return d.SaveFolder.OpenFile(name, flag)
}
