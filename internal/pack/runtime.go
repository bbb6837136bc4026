package pack

import (
	"bytes"
	"context"
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"hotdeck/internal/build"
)

// runtimeMark is in each program that links this package, and so tells a runtime that can play its archives from any
// other executable. A runtime has one for each modfs.PackVersion that it reads.
var runtimeMark = []byte("a Hotdeck runtime that plays pack format 1;")

// program returns the executable that runs games on a desktop target, with no game in it.
func (r Runtime) program(ctx context.Context, target Target) ([]byte, error) {
	platform := target.platform(r.Arch)
	switch {
	case r.Path != "":
		return r.givenProgram(target)
	case platform == build.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}:
		self, err := os.Executable()
		if err != nil {
			return nil, fmt.Errorf("cannot find this program's own file (%w); give it with --runtime", err)
		}
		program, err := os.ReadFile(self)
		return withoutGame(program), err
	}
	source, err := r.source(platform)
	if err != nil {
		return nil, err
	}
	return source.Runtime(ctx, platform)
}

// source returns what a runtime can be built from, or says what is needed.
func (r Runtime) source(platform build.Target) (build.Source, error) {
	source, err := build.FindSource("")
	if _, noGo := source.Go(context.Background(), platform, "version"); errors.Is(noGo, build.ErrNoGo) {
		err = errors.Join(err, noGo)
	}
	if err != nil {
		return source, fmt.Errorf("this needs Hotdeck's runtime for %s. Give that platform's release archive, or the %s in it, with --runtime.\n"+
			"It can be built instead, but %s", platform, platform.Program(), strings.ReplaceAll(err.Error(), "\n", ",\nand "))
	}
	if r.Building != nil {
		r.Building(platform.String())
	}
	return source, nil
}

func (r Runtime) givenProgram(target Target) ([]byte, error) {
	platform := target.platform(r.Arch)
	program, err := readRelease(r.Path, platform, platform.Program())
	if err != nil {
		return nil, err
	}
	program = withoutGame(program)
	found := platformsOf(program)
	fits := func(other build.Target) bool {
		return other.OS == platform.OS && (r.Arch == "" || other.Arch == r.Arch)
	}
	switch {
	case found == nil:
		return nil, refuse("--runtime: %s is no executable, nor a .zip or .tar.gz; give Hotdeck's release for %s", r.Path, platform)
	case !slices.ContainsFunc(found, fits):
		return nil, refuse("--runtime: %s is for %s; give Hotdeck's release for %s", r.Path, found[0], platform)
	case !bytes.Contains(program, runtimeMark):
		return nil, refuse("--runtime: %s is not a Hotdeck runtime that can play what this runner packs; give the release of this version", r.Path)
	}
	return program, nil
}

// withoutGame returns the runtime of a packed executable, and any other as it is.
func withoutGame(program []byte) []byte {
	if start, _, found := archiveMark.find(bytes.NewReader(program), int64(len(program))); found {
		return program[:start]
	}
	return program
}

// platformsOf returns what an executable runs on: several for a universal one of macOS, and nil for any other file.
func platformsOf(program []byte) (found []build.Target) {
	add := func(os string, isAMD64, isARM64 bool) {
		arch := "another processor"
		if isAMD64 {
			arch = "amd64"
		} else if isARM64 {
			arch = "arm64"
		}
		found = append(found, build.Target{OS: os, Arch: arch})
	}
	reader := bytes.NewReader(program)
	if file, err := elf.NewFile(reader); err == nil {
		system := "linux"
		if file.OSABI != elf.ELFOSABI_NONE && file.OSABI != elf.ELFOSABI_LINUX {
			system = strings.ToLower(strings.TrimPrefix(file.OSABI.String(), "ELFOSABI_"))
		}
		add(system, file.Machine == elf.EM_X86_64, file.Machine == elf.EM_AARCH64)
	} else if file, err := macho.NewFile(reader); err == nil {
		add("darwin", file.Cpu == macho.CpuAmd64, file.Cpu == macho.CpuArm64)
	} else if fat, err := macho.NewFatFile(reader); err == nil {
		for _, file := range fat.Arches {
			add("darwin", file.Cpu == macho.CpuAmd64, file.Cpu == macho.CpuArm64)
		}
	} else if file, err := pe.NewFile(reader); err == nil && bytes.HasPrefix(program, []byte("MZ")) { // or it is an object file
		add("windows", file.Machine == pe.IMAGE_FILE_MACHINE_AMD64, file.Machine == pe.IMAGE_FILE_MACHINE_ARM64)
	}
	return found
}

// isRuntime is true of a runner, which may well lie in the folder of the mod that it runs.
func isRuntime(data []byte) bool {
	return bytes.Contains(data, runtimeMark) && platformsOf(data) != nil
}
