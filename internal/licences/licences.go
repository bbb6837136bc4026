// Package licences holds the notices that must travel with a copy of Hotdeck's runtime.
package licences

import _ "embed" // for the notices

//go:generate go run hotdeck/tools/licences

// File is the name that the notices have beside a runtime.
const File = "NOTICES.txt"

//go:embed NOTICES.txt
var notices string

// Notices returns, as plain text, the licences of Hotdeck, of Go, of each module that is linked on any target,
// and of the fonts and data in them.
func Notices() string { return notices }
