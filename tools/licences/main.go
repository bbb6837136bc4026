// Command licences writes internal/licences/NOTICES.txt from the modules that the runtimes link.
//
//	go generate ./internal/licences
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"hotdeck/internal/build"
	"hotdeck/internal/licences"
)

func main() {
	log.SetFlags(0)
	if err := write(context.Background()); err != nil {
		log.Fatal("licences: ", err)
	}
}

func write(ctx context.Context) error {
	source, err := build.FindSource("")
	if err != nil {
		return err
	}
	notices, err := gather(ctx, source)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(source.Dir, "internal", "licences", licences.File), []byte(render(notices)), 0o666)
}
