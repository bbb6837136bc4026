//go:build !js

package dialect

import "time"

// Slowness is how many times as long as on a desktop a time limit should be.
const Slowness = 1

func shareProcessor() {} // Go pre-empts by itself

func timeAway() time.Duration { return 0 }
