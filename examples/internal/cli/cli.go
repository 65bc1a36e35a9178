// Package cli reads the command lines of the example programs.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Parse reads the flags in args, and returns the arguments that are not flags.
// The two may come in any order, but no argument after -- is a flag. An error about
// a flag ends with usage.
//
// If args ask for help, Parse writes usage and the flags to stdout, and returns
// [flag.ErrHelp].
func Parse(flags *flag.FlagSet, args []string, usage string, stdout io.Writer) (operands []string, err error) {
	var afterDashes []string
	if i := slices.Index(args, "--"); i >= 0 {
		afterDashes = args[i+1:]
		args = args[:i]
	}
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			fmt.Fprintln(stdout, usage)
			flags.SetOutput(stdout)
			flags.PrintDefaults()
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%w\n%s", err, usage)
		}
		if flags.NArg() == 0 {
			return append(operands, afterDashes...), nil
		}
		// The flag package stops at an operand, so go on from just after it.
		operands = append(operands, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

// IsSet reports whether the command line gave the named flag.
func IsSet(flags *flag.FlagSet, name string) bool {
	set := false
	flags.Visit(func(f *flag.Flag) {
		if f.Name == name {
			set = true
		}
	})
	return set
}

// An Int is a flag for a whole number, written as 30000000, 30_000_000 or 3e7.
// Unlike with [flag.Int], a leading zero does not make the number octal.
type Int int

var errNotWhole = errors.New("want a whole number, such as 2020 or 3e7")

// String returns the number in decimal.
func (n *Int) String() string { return strconv.Itoa(int(*n)) }

// Set reads the number from s.
func (n *Int) Set(s string) error {
	// big.Rat would read 6/3 as 2, and 30.000 as 30 where 30000 may be meant.
	isFraction := strings.Contains(s, "/")
	hasBarePoint := strings.Contains(s, ".") && !strings.ContainsAny(s, "eE")
	if isFraction || hasBarePoint {
		return errNotWhole
	}
	exact, ok := new(big.Rat).SetString(s)
	if !ok || !exact.IsInt() {
		return errNotWhole
	}
	if exact.Num().BitLen() >= strconv.IntSize {
		return strconv.ErrRange
	}
	*n = Int(exact.Num().Int64())
	return nil
}
