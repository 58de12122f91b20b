package notation

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"hanoi/puzzle"
)

// ParseDisks reads a number of disks, from 1 to 64.
func ParseDisks(text string) (puzzle.Disk, error) {
	text, err := tidy("number of disks", text)
	if err != nil {
		return 0, err
	}
	disks, ok := diskNumber(text)
	if !ok || disks == puzzle.NoDisk {
		return 0, fmt.Errorf("the number of disks must be from 1 to %d, not %s", puzzle.MaxDisks, quote(text))
	}
	return disks, nil
}

// diskNumber reads a number from 0 to MaxDisks.
func diskNumber(digits string) (puzzle.Disk, bool) {
	n, err := strconv.ParseUint(digits, 10, 8)
	return puzzle.Disk(n), err == nil && puzzle.Disk(n) <= puzzle.MaxDisks
}

// ParseSizes reads the number of disks on A, B and C, such as "35,18,11".
func ParseSizes(text string) (puzzle.Sizes, error) {
	text, err := tidy("list of sizes", text)
	if err != nil {
		return puzzle.Sizes{}, err
	}
	var sizes puzzle.Sizes
	fields := strings.FieldsFunc(text, isFiller)
	ok := len(fields) == len(sizes)
	for i := 0; ok && i < len(sizes); i++ {
		sizes[i], ok = diskNumber(fields[i])
	}
	switch {
	case !ok:
		return puzzle.Sizes{}, fmt.Errorf("sizes are three numbers from 0 to %d, such as 35,18,11, not %s", puzzle.MaxDisks, quote(text))
	case sizes.Total() == 0 || sizes.Total() > puzzle.MaxDisks:
		return puzzle.Sizes{}, fmt.Errorf("the sizes must add up to between 1 and %d disks, not %d", puzzle.MaxDisks, sizes.Total())
	}
	return sizes, nil
}

// Sizes returns the number of disks on A, B and C as ParseSizes reads them.
func Sizes(s puzzle.Sizes) string {
	return fmt.Sprintf("%d,%d,%d", s[puzzle.A], s[puzzle.B], s[puzzle.C])
}

// ParseTarget reads "A", "B", "C" or "nearest", and reports whether it was one.
func ParseTarget(text string) (puzzle.Target, bool) {
	text, err := tidy("goal", text)
	if err != nil {
		return 0, false
	}
	if pegs, _ := wordPegs(text); len(pegs) == 1 {
		return puzzle.On(pegs[0]), true
	}
	return puzzle.Nearest, strings.EqualFold(text, puzzle.Nearest.String())
}

// fraction matches a decimal fraction. A comma before exactly three digits
// groups thousands instead.
var fraction = regexp.MustCompile(`^(?:\d*\.\d+|\d+\.?|0,\d+|\d+,(?:\d\d?|\d{4,}))(?:[eE][+-]?\d+)?$`)

// ParseRate reads a positive number of moves a second: a count, or a number
// such as "0.5" or "1e30".
func ParseRate(text string) (float64, error) {
	text, err := tidy("speed", text)
	if err != nil {
		return 0, err
	}
	var rate float64
	if fraction.MatchString(text) {
		rate, _ = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // Out of range, it is infinite.
	} else if value := exactValue(text); value != nil {
		rate, _ = value.Float64()
	}
	if rate <= 0 || math.IsInf(rate, 0) {
		return 0, fmt.Errorf("the speed must be a positive number of moves a second, such as 0.5 or 1e17, not %s", quote(text))
	}
	return rate, nil
}
