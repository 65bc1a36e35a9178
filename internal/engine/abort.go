package engine

import (
	"context"
	"runtime"
)

// An abort is a panic that ends Nth's game, because its context is done or the system
// has refused to map a table. Neither can happen to a Game, so the code that the two
// share has no error to pass up. The tables may be left half changed.
type abort struct{ err error }

// catchAbort must be deferred. It turns an abort into an error in *err, and lets any
// other panic pass.
func catchAbort(err *error) {
	switch r := recover().(type) {
	case nil:
	case abort:
		*err = r.err
	default:
		panic(r)
	}
}

// abortIfDone aborts if ctx is done. A Game's context is nil.
func abortIfDone(ctx context.Context) {
	if ctx == nil {
		return
	}
	if runtime.GOARCH == "wasm" {
		// Nothing preempts a goroutine there, so the timer of a timeout would never fire.
		runtime.Gosched()
	}
	if err := ctx.Err(); err != nil {
		panic(abort{err})
	}
}
