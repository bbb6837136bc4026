//go:build !linux && !js

package desktop

func silenceDriver() {}
