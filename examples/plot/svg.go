package main

import (
	"fmt"
	"image"
	"math/bits"
	"slices"
	"strings"
)

// The size of the picture, and the edges of the plot within it, in pixels.
const (
	width, height            = 810, 360
	left, right, top, bottom = 96, 702, 38, 308
)

// The plot is a grid of square dots, each this many pixels wide. The size of the
// file depends on the grid, and not on how many turns it shows.
const dotSize = 3

// shades colour a dot by the turns that fall on it: 1, 2 or 3, 4 to 7, and so on.
var shades = [...]string{
	"#6cc4a1", "#3db3b0", "#259dc0", "#2f80c8", "#5060c4", "#7340ac",
	"#8a2585", "#8c1656", "#7a1029", "#58120c", "#301004", "#000000",
}

// A picture is an SVG document that is being written.
type picture struct{ strings.Builder }

// scatter draws the number spoken on each turn.
func scatter(title string, spoken []int) string {
	xs := newAxis(1, len(spoken), left, right)
	ys := newAxis(slices.Min(spoken), slices.Max(spoken), bottom, top)
	dots := dotsByShade(xs, ys, spoken)

	p := new(picture)
	fmt.Fprintf(p, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`, width, height)
	p.WriteString(` font-family="sans-serif" font-size="12" text-anchor="middle" fill="#333">` + "\n")
	p.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	p.text((left+right)/2, top-16, ` font-size="15"`, title)
	p.axes(xs, ys)
	p.dots(dots)
	p.legend(len(dots))
	p.WriteString("</svg>\n")
	return p.String()
}

// dotsByShade returns the top left corners of the dots of each shade, up to the
// darkest shade that is needed.
func dotsByShade(xs, ys axis, spoken []int) [][]image.Point {
	const columns, rows = (right - left) / dotSize, (bottom - top) / dotSize
	var turns [columns][rows]uint
	for i, number := range spoken {
		column := xs.part(i+1, columns)
		row := ys.part(number, rows)
		turns[column][row]++
	}

	var dots [len(shades)][]image.Point
	darkest := 0
	for column := range columns {
		for row, count := range turns[column] {
			if count == 0 {
				continue
			}
			shade := min(bits.Len(count), len(shades)) - 1
			corner := image.Pt(left+column*dotSize, bottom-(row+1)*dotSize)
			dots[shade] = append(dots[shade], corner)
			darkest = max(darkest, shade)
		}
	}
	return dots[:darkest+1]
}

func (p *picture) text(x, y int, attributes, label string) {
	fmt.Fprintf(p, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, label)
}

func (p *picture) axes(xs, ys axis) {
	p.text((left+right)/2, height-12, "", "Turn")
	p.text(-(top+bottom)/2, 18, ` transform="rotate(-90)"`, "Number spoken")
	for x, label := range xs.ticks {
		fmt.Fprintf(p, `<path d="M%d %dV%d" stroke="#e4e4e4"/>`, x, top, bottom)
		p.text(x, bottom+18, "", label)
	}
	for y, label := range ys.ticks {
		fmt.Fprintf(p, `<path d="M%d %dH%d" stroke="#e4e4e4"/>`, left, y, right)
		p.text(left-8, y+4, ` text-anchor="end"`, label)
	}
}

// dots draws one path for each shade. A dot is a line as long as it is wide.
func (p *picture) dots(dots [][]image.Point) {
	// A line is centred on its path, so move the paths down by half its width.
	fmt.Fprintf(p, `<g id="dots" stroke-width="%d" transform="translate(0 %g)" shape-rendering="crispEdges">`+"\n", dotSize, dotSize/2.0)
	for shade, corners := range dots {
		fmt.Fprintf(p, `<path stroke="%s" d="`, shades[shade])
		for _, corner := range corners {
			fmt.Fprintf(p, "M%d %dh%d", corner.X, corner.Y, dotSize)
		}
		p.WriteString("\"/>\n")
	}
	p.WriteString("</g>\n")
}

// legend shows the first count shades, each with the fewest turns that it stands for.
func (p *picture) legend(count int) {
	const x, box = right + 20, 16
	p.WriteString(`<g id="legend" text-anchor="start">` + "\n")
	p.text(x, top+8, "", "Turns")
	p.text(x, top+22, "", "per dot")
	for shade, colour := range shades[:count] {
		y := top + 32 + shade*box
		fmt.Fprintf(p, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s"/>`, x, y, box, colour)
		label := "1"
		if shade > 0 {
			label = fmt.Sprint(1<<shade, "+")
		}
		p.text(x+box+6, y+12, "", label)
	}
	p.WriteString("</g>\n")
}
