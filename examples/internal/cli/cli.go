// Package cli reads the command lines of the example programs.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

// Parse reads the flags, and expects so many operands after them. Its errors end
// with usage. Asked for help, it writes usage to stdout and reports true.
func Parse(flags *flag.FlagSet, args []string, operands int, usage string, stdout io.Writer) (help bool, err error) {
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		_, err = fmt.Fprintln(stdout, usage)
		return true, err
	case err != nil:
		return false, fmt.Errorf("%w\n%s", err, usage)
	case flags.NArg() != operands:
		return false, errors.New(usage)
	}
	return false, nil
}

// An Int is a flag like that of flag.Int, except that a leading zero does not
// make it octal.
type Int int

var leadingZeros = regexp.MustCompile(`^([-+]?)(?:0_?)+(\d[\d_]*)$`)

func (n *Int) String() string { return strconv.Itoa(int(*n)) }

// Set reads a Go integer literal, such as 30_000_000.
func (n *Int) Set(s string) error {
	value, err := strconv.ParseInt(leadingZeros.ReplaceAllString(s, "$1$2"), 0, 0)
	*n = Int(value)
	return errors.Unwrap(err) // the flag package names s itself
}
