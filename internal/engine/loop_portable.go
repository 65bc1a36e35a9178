//go:build !amd64 || purego

package engine

import "golang.org/x/exp/constraints"

func loop[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	loopGo(e, end, ages)
}
