package pack

// Runtime says where the program that runs a packed game comes from.
type Runtime struct {
	Path string // an executable, a release archive or its folder; "" to find or build one
	Arch string // "" for the target's usual one

	// Building hears that one is about to be built, which takes a while. It may be nil.
	Building func(platform string)
}

// wrapper puts a runtime round a game, and returns the files of a folder. That of the web target is site, in web.go:
// it serves Game.Archive as archiveFile and Game.notices as noticesFile, beside an index.html.
type wrapper func(*Game, Runtime) (tree, error)
