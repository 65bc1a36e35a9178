package cli

import (
	"errors"
	"flag"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestInt(t *testing.T) {
	for text, want := range map[string]Int{
		"0": 0, "000": 0, "2020": 2020, "02020": 2020, "+009": 9, "-010": -10,
		"30_000_000": 30_000_000, "0_010": 10, "0x10": 16, "0x1e3": 483, "0o17": 15, "0b11": 3,
		"1e6": 1_000_000, "3E7": 30_000_000, "3e+07": 30_000_000, "2.02e3": 2020,
	} {
		var got Int
		if err := got.Set(text); err != nil || got != want {
			t.Errorf("%s: got %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestIntErrors(t *testing.T) {
	for want, texts := range map[error][]string{
		errNotWhole:      {"", "ten", "00x10", "1__0", "1e", "1e-1", "2.0205e3", "30.000", "30,000", "6/3", "Inf"},
		strconv.ErrRange: {"99999999999999999999", "1e19", "-1e19", "1e1000"},
	} {
		for _, text := range texts {
			if err := new(Int).Set(text); !errors.Is(err, want) {
				t.Errorf("%q: got %v, want %v", text, err, want)
			}
		}
	}
}

func TestFlagsAndOperandsMix(t *testing.T) {
	for args, want := range map[string][]string{
		"-n 5":                    nil,
		"-n 5 a":                  {"a"},
		"a -n 5":                  {"a"},
		"- -n=5 b":                {"-", "b"},
		"-n 5 -- -file":           {"-file"},
		"-n 5 --":                 nil,
		"-n 5 -- a -n 6":          {"a", "-n", "6"},
		"a -n 5 -- b -other=1 -h": {"a", "b", "-other=1", "-h"},
		"-n 5 -- -- a --":         {"--", "a", "--"},
	} {
		flags := flag.NewFlagSet("test", flag.ContinueOnError)
		n := flags.Int("n", 0, "")
		flags.Int("other", 0, "")
		got, err := Parse(flags, strings.Fields(args), "usage", io.Discard)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v; operands (-want +got):\n%s", args, err, diff)
		}
		if *n != 5 || !IsSet(flags, "n") || IsSet(flags, "other") {
			t.Errorf("%s: -n is %d; want 5, and no other flag set", args, *n)
		}
	}
}
