package main

import (
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A dot is where the picture has one, and its colour.
type dot struct {
	Corner image.Point
	Colour string
}

// plot runs the program, and returns the picture's labels and dots.
func plot(t *testing.T, args ...string) (labels []string, dots []dot) {
	t.Helper()
	var out strings.Builder
	if err := run(args, &out); err != nil {
		t.Fatal(err)
	}
	if out.Len() > 256<<10 {
		t.Errorf("%q: the picture takes %d bytes, want at most 256 KiB", args, out.Len())
	}
	var svg struct {
		Labels []string `xml:"text"`
		Paths  []struct {
			D      string `xml:"d,attr"`
			Stroke string `xml:"stroke,attr"`
		} `xml:"g>path"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &svg); err != nil {
		t.Fatal(err)
	}
	for _, path := range svg.Paths {
		for _, move := range strings.Split(path.D, "M")[1:] {
			d := dot{Colour: path.Stroke}
			if _, err := fmt.Sscanf(move, "%d %dh3", &d.Corner.X, &d.Corner.Y); err != nil {
				t.Fatal(err)
			}
			dots = append(dots, d)
		}
	}
	return svg.Labels, dots
}

const columns, rows = (right - left) / dotSize, (bottom - top) / dotSize

func TestPlot(t *testing.T) {
	labels, dots := plot(t, "-n", "10", "-start", "0,3,6")
	wantLabels := []string{
		"The memory game from [0 3 6]", "Turn", "Number spoken",
		"0", "2", "4", "6", "8", "10",
		"0", "1", "2", "3", "4", "5", "6",
	}
	if diff := cmp.Diff(wantLabels, labels); diff != "" {
		t.Errorf("labels (-want +got):\n%s", diff)
	}
	var want []dot
	for i, number := range []int{0, 3, 6, 0, 3, 3, 1, 0, 4, 0} {
		column := min((i+1)*columns/10, columns-1)
		row := min(number*rows/6, rows-1)
		want = append(want, dot{image.Pt(left+column*dotSize, bottom-(row+1)*dotSize), shades[0]})
	}
	if diff := cmp.Diff(want, dots); diff != "" {
		t.Errorf("dots (-want +got):\n%s", diff)
	}
}

// The start 1,1 speaks 1 for ever, so its turns share one row of dots evenly.
func TestShadeShowsDensity(t *testing.T) {
	for turns, want := range map[string]string{
		"100": shades[0],  // under 1 turn for each dot
		"5e3": shades[4],  // 24 or 25
		"2e4": shades[6],  // 99 or 100
		"1e6": shades[11], // 4950, beyond the darkest
	} {
		_, dots := plot(t, "-start", "1,1", "-n", turns)
		if len(dots) < 100 {
			t.Errorf("%s turns: only %d dots", turns, len(dots))
		}
		for _, d := range dots {
			if d.Colour != want {
				t.Fatalf("%s turns: the dot at %v is %s, want %s", turns, d.Corner, d.Colour, want)
			}
		}
	}
}

func TestHelpShowsDefaults(t *testing.T) {
	var out strings.Builder
	if err := run([]string{"-h"}, &out); !errors.Is(err, flag.ErrHelp) {
		t.Errorf("got %v, want flag.ErrHelp", err)
	}
	for _, want := range []string{usage, "-n TURNS\n", "(default 1000)", "-start NUMBERS\n", `(default "0")`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the help lacks %q:\n%s", want, out.String())
		}
	}
}

func TestAnAxisKeepsToOneNotation(t *testing.T) {
	for args, want := range map[string]string{
		"-n 01000000 -start 1,1": "0 200000 400000 600000 800000 1000000 0 1",
		"-n 1 -start 1500000000": "0 1 0.0e+00 5.0e+08 1.0e+09 1.5e+09",
	} {
		labels, _ := plot(t, strings.Fields(args)...)
		if got := strings.Join(labels[3:], " "); got != want {
			t.Errorf("%s: got the ticks %s, want %s", args, got, want)
		}
	}
}

func TestDotsStayInside(t *testing.T) {
	for _, args := range [][]string{
		{"-n", "1"},
		{"-n", "1e6"},
		{"-n", "2", "-start", "-5,-5"},
		{"-start", fmt.Sprint(math.MinInt, math.MaxInt)},
	} {
		_, dots := plot(t, args...)
		if len(dots) == 0 {
			t.Errorf("%q: no dots", args)
		}
		for _, d := range dots {
			if !d.Corner.In(image.Rect(left, top, right, bottom)) {
				t.Errorf("%q: the dot at %v is outside the axes", args, d.Corner)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	for args, want := range map[string]string{
		"-n 0":        "-n: 0 is not between 1 and 10000000",
		"-n 10000001": "-n: 10000001 is not between",
		"-n many":     `invalid value "many"`,
		"-start 0,x":  "-start: line 1, column 3",
		"-start=":     "-start: no starting numbers",
		"numbers.txt": `"numbers.txt" is not a flag`,
	} {
		var out strings.Builder
		if err := run(strings.Fields(args), &out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%s: got %v and %d bytes of output; want %s", args, err, out.Len(), want)
		}
	}
}

func TestReadmePictureIsCurrent(t *testing.T) {
	picture, err := os.ReadFile("../../docs/van-eck.svg")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(nil, &out); err != nil || out.String() != strings.ReplaceAll(string(picture), "\r\n", "\n") {
		t.Errorf("error %v; if there is none, run: go run ./examples/plot > docs/van-eck.svg", err)
	}
}
