package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// byteSize is a flag such as 512MiB, 1.5G or 4GB. Units are powers of 1024, and a bare number is MiB.
type byteSize int64

var sizePattern = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:([MGT])(?:I?B)?)?$`)

// UnmarshalText is called by kong.
func (b *byteSize) UnmarshalText(text []byte) error {
	const least, most = 16 << 20, 1 << 50
	if match := sizePattern.FindStringSubmatch(strings.ToUpper(string(text))); match != nil {
		number, _ := strconv.ParseFloat(match[1], 64) // too many digits give infinity
		bytes := number * float64(int64(1)<<(20+10*strings.Index("MGT", match[2])))
		if bytes >= least && bytes <= most {
			*b = byteSize(bytes)
			return nil
		}
	}
	return fmt.Errorf("got %q, want a size of at least 16MiB, such as 512MiB or 4GiB", text)
}
