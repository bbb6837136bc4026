//go:build !linux && !windows

package desktop

import "image"

func shiftPointer(image.Point) {}

func postponeSleep() bool { return false }
