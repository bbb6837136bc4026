package pack

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"path/filepath"

	"hotdeck/internal/build"
)

const (
	starterFile = "wasm_exec.js"
	wasmMagic   = "\x00asm"
	// webRuntimeMark is the name of a function that cmd/web calls on its page.
	webRuntimeMark = "takeArchive"
)

// webRuntime is the program for browsers, and the script that starts it, which comes from the same Go.
type webRuntime struct{ gzipped, starter []byte }

func (r Runtime) web(ctx context.Context) (webRuntime, error) {
	program, starter, err := r.webProgram(ctx)
	if err != nil {
		return webRuntime{}, err
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, err = packer.Write(program)
	err = errors.Join(err, packer.Close())
	return webRuntime{gzipped.Bytes(), starter}, err
}

func (r Runtime) webProgram(ctx context.Context) (program, starter []byte, err error) {
	if r.Path != "" {
		return r.givenWebProgram()
	}
	source, err := r.source(build.Web)
	if err != nil {
		return nil, nil, err
	}
	if program, err = source.Runtime(ctx, build.Web); err == nil {
		starter, err = source.WasmExec(ctx)
	}
	return program, starter, err
}

func (r Runtime) givenWebProgram() (program, starter []byte, err error) {
	program, err = readRelease(r.Path, build.Web, build.Web.Program())
	if err != nil {
		return nil, nil, err
	}
	if !bytes.HasPrefix(program, []byte(wasmMagic)) || !bytes.Contains(program, []byte(webRuntimeMark)) {
		return nil, nil, refuse("--runtime: %s is not Hotdeck's runtime for the web; give that release, or the %s in it", r.Path, build.Web.Program())
	}
	release := r.Path
	if hasExtension(release, ".wasm") {
		release = filepath.Dir(release)
	}
	if starter, err = readRelease(release, build.Web, starterFile); bytes.HasPrefix(starter, []byte(wasmMagic)) {
		err = refuse("--runtime: %s needs its %s; give the folder that has both", r.Path, starterFile)
	}
	return program, starter, err
}
