package main

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
)

// The size of the picture, and the edges of the plot within it, in pixels.
const (
	width, height            = 720, 360
	left, right, top, bottom = 84, 690, 40, 308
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

func (a axis) pixel(value float64) int {
	return int(math.Round(a.first + (value-a.low)/(a.high-a.low)*(a.last-a.first)))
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

// scatter draws a dot for the number spoken on each turn.
func scatter(title string, spoken []int) string {
	xs := newAxis(1, len(spoken), left, right)
	ys := newAxis(slices.Min(spoken), slices.Max(spoken), bottom, top)

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`, width, height)
	svg.WriteString(` font-family="sans-serif" font-size="12" text-anchor="middle" fill="#333">` + "\n")
	svg.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	text := func(x, y int, attributes, label string) {
		fmt.Fprintf(&svg, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, label)
	}
	text((left+right)/2, top-16, ` font-size="15"`, title)
	text((left+right)/2, height-12, "", "Turn")
	text(-(top+bottom)/2, 18, ` transform="rotate(-90)"`, "Number spoken")
	for x, label := range xs.ticks {
		fmt.Fprintf(&svg, `<path d="M%d %dV%d" stroke="#e4e4e4"/>`, x, top, bottom)
		text(x, bottom+18, "", label)
	}
	for y, label := range ys.ticks {
		fmt.Fprintf(&svg, `<path d="M%d %dH%d" stroke="#e4e4e4"/>`, left, y, right)
		text(left-8, y+4, ` text-anchor="end"`, label)
	}

	// A dot is a line of no length with round ends, drawn once for each pixel.
	svg.WriteString(`<path stroke="#00729c" stroke-width="3" stroke-linecap="round" d="`)
	drawn := map[image.Point]bool{}
	for i, number := range spoken {
		if dot := image.Pt(xs.pixel(float64(i+1)), ys.pixel(float64(number))); !drawn[dot] {
			drawn[dot] = true
			fmt.Fprintf(&svg, "M%d %dh0", dot.X, dot.Y)
		}
	}
	svg.WriteString("\"/>\n</svg>\n")
	return svg.String()
}
