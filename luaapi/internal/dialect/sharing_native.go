//go:build !js

package dialect

import "time"

func shareProcessor() {} // Go pre-empts by itself

func timeAway() time.Duration { return 0 }
