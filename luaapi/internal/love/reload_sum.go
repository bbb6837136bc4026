package love

import (
	"hash/maphash"
	"unsafe"
)

// Sums tell whether content has changed, within one run of the program.
var sumSeed = maphash.MakeSeed()

func sumOf[T comparable](value T) uint64 { return maphash.Comparable(sumSeed, value) }

// sumOfAll goes by the bytes of items, which must hold neither pointers nor padding.
func sumOfAll[T any](items []T) uint64 {
	var item T
	return maphash.Bytes(sumSeed, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item))))
}

func joinSums(sums ...uint64) uint64 { return sumOfAll(sums) }
