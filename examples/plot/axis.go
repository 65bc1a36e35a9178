package main

import (
	"fmt"
	"math"
)

// An axis lays the values from low to high, with a tick every step, along the
// pixels from first to last.
type axis struct{ low, high, step, first, last float64 }

// newAxis covers 0 and the values from low to high with a few round ticks.
func newAxis(low, high int, first, last float64) axis {
	lo, hi := float64(min(low, 0)), float64(max(high, 1))
	step := 1.0
	for i := 0; (hi-lo)/step > 6; i++ {
		step *= []float64{2, 2.5, 2}[i%3] // 1, 2, 5, 10, 20, …
	}
	return axis{math.Floor(lo/step) * step, math.Ceil(hi/step) * step, step, first, last}
}

// fraction returns how far along the axis value lies, from 0 to 1.
func (a axis) fraction(value float64) float64 { return (value - a.low) / (a.high - a.low) }

func (a axis) pixel(value float64) int {
	return int(math.Round(a.first + a.fraction(value)*(a.last-a.first)))
}

// part cuts the axis into n equal parts, and returns the one that value lies in.
func (a axis) part(value, n int) int {
	return min(int(a.fraction(float64(value))*float64(n)), n-1)
}

// ticks yields the pixel and the label of each tick.
func (a axis) ticks(yield func(int, string) bool) {
	format := "%.0f"
	if max(-a.low, a.high) >= 1e8 {
		format = "%.1e" // written out, the labels would not fit the margin
	}
	for value := a.low; value < a.high+a.step/2; value += a.step {
		if !yield(a.pixel(value), fmt.Sprintf(format, value)) {
			return
		}
	}
}
