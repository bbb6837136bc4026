//go:build !linux

package desktop

func silenceDriver() {}
