package main

import (
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plot runs the program, and returns the picture's labels and dots.
func plot(t *testing.T, args ...string) (labels []string, dots []image.Point) {
	t.Helper()
	var out strings.Builder
	if err := run(args, &out); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Labels []string `xml:"text"`
		Paths  []struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &svg); err != nil {
		t.Fatal(err)
	}
	for _, move := range strings.Split(svg.Paths[len(svg.Paths)-1].D, "M")[1:] {
		var dot image.Point
		if _, err := fmt.Sscanf(move, "%d %dh0", &dot.X, &dot.Y); err != nil {
			t.Fatal(err)
		}
		dots = append(dots, dot)
	}
	return svg.Labels, dots
}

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
	var want []image.Point
	for i, number := range []int{0, 3, 6, 0, 3, 3, 1, 0, 4, 0} {
		want = append(want, image.Pt(left+((i+1)*(right-left)+5)/10, bottom-(number*(bottom-top)+3)/6))
	}
	if diff := cmp.Diff(want, dots); diff != "" {
		t.Errorf("dots (-want +got):\n%s", diff)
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
		{"-n", "2", "-start", "-5,-5"},
		{"-start", fmt.Sprint(math.MinInt, math.MaxInt)},
	} {
		_, dots := plot(t, args...)
		if len(dots) == 0 {
			t.Errorf("%q: no dots", args)
		}
		for _, dot := range dots {
			if !dot.In(image.Rect(left, top, right+1, bottom+1)) {
				t.Errorf("%q: the dot at %v is outside the axes", args, dot)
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
		"numbers.txt": usage,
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
