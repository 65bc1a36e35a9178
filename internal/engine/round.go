package engine

import "golang.org/x/exp/constraints"

// divideUp returns n divided by unit, rounded up.
func divideUp[N constraints.Integer](n, unit N) N { return (n + unit - 1) / unit }

// roundUpTo returns the lowest multiple of unit from n up.
func roundUpTo[N constraints.Integer](n, unit N) N { return divideUp(n, unit) * unit }
