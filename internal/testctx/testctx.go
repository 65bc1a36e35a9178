// Package testctx makes contexts that end after a number of checks, so that a test of
// cancelling needs no clock. A check is a call of Err. They count from 1, and must all
// come from one goroutine.
package testctx

import "context"

// EndAt returns a context that is cancelled just before the given check.
func EndAt(last int) context.Context {
	return Watch(func(check int) bool { return check == last })
}

// PanicAt returns a context that panics at the given check, with that check's number.
func PanicAt(last int) context.Context {
	return Watch(func(check int) bool {
		if check == last {
			panic(check)
		}
		return false
	})
}

// Watch returns a context that calls ends before each check, and is cancelled if
// that returns true.
func Watch(ends func(check int) bool) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	return &watched{Context: ctx, cancel: cancel, ends: ends}
}

type watched struct {
	context.Context
	cancel context.CancelFunc
	ends   func(check int) bool
	checks int
}

func (w *watched) Err() error {
	w.checks++
	if w.ends(w.checks) {
		w.cancel()
	}
	return w.Context.Err()
}
