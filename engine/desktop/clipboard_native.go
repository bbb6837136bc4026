//go:build !js

package desktop

import system "github.com/atotto/clipboard"

func readClipboard() (string, error)   { return system.ReadAll() }
func writeClipboard(text string) error { return system.WriteAll(text) }
