package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/puzzle"
)

var (
	pegLabel      = regexp.MustCompile(`(?i)\b(?:(?:peg|rod|pole|tower) *)?([a-z])['"]? *[:=]`)
	innerBrackets = regexp.MustCompile(`[\[({]([^\[\](){}]*)[\])}]`)
	rangeMark     = regexp.MustCompile(`(\d) *(?:-|\.\.\.?|…|to) *(\d)`)
	diskRange     = regexp.MustCompile(`^(\d+)(?:-(\d+))?\.?$`)
	listPadding   = regexp.MustCompile(`(?i)^(?:-+|\.|and|dis[ck]s?|empty|none)$`)
)

// Lists returns a line for each peg with its disks from the bottom up, such as
// "A: 4 3", which ParsePosition reads back.
func Lists(p puzzle.Position) string {
	var lines []string
	for _, peg := range puzzle.Pegs {
		line := peg.String() + ":"
		for d := range p.Stack(peg) {
			line += " " + strconv.Itoa(int(d))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// lists holds the disks of each peg that a text names, in the text's order.
type lists map[puzzle.Peg][]puzzle.Disk

// parseLists reads "C: 6 12 16 B: 2,4,9-11", perhaps after a lead-in that ends
// in a colon.
func parseLists(text string, disks puzzle.Disk) (puzzle.Position, error) {
	between := pegLabel.Split(text, -1)
	if lead := strings.TrimFunc(between[0], isFiller); lead != "" && !strings.HasSuffix(lead, ":") {
		return puzzle.Position{}, fmt.Errorf("%s stands before the first peg's list", quote(lead))
	}
	named := lists{}
	for i, label := range pegLabel.FindAllStringSubmatch(text, -1) {
		peg, ok := pegOfLetter(rune(label[1][0]))
		if !ok {
			return puzzle.Position{}, noSuchPeg(label[1][0])
		}
		if err := named.add(peg, between[i+1]); err != nil {
			return puzzle.Position{}, err
		}
	}
	return named.position(disks)
}

// parseStacks reads three bracketed stacks, all bottom first or all top first.
func parseStacks(text string, disks puzzle.Disk) (puzzle.Position, error) {
	stacks := innerBrackets.FindAllStringSubmatch(text, -1)
	if rest := innerBrackets.ReplaceAllString(text, ""); len(stacks) != 3 || strings.TrimFunc(rest, isFiller) != "" {
		return puzzle.Position{}, errors.New("stacks need one pair of brackets for each of the three pegs, as in [[3,2,1],[],[]]")
	}
	named, topFirst, bottomFirst := lists{}, true, true
	for _, peg := range puzzle.Pegs {
		if err := named.add(peg, stacks[peg][1]); err != nil {
			return puzzle.Position{}, err
		}
		topFirst = topFirst && slices.IsSorted(named[peg])
		bottomFirst = bottomFirst && slices.IsSortedFunc(named[peg], func(d, e puzzle.Disk) int { return cmp.Compare(e, d) })
		if !topFirst && !bottomFirst {
			return puzzle.Position{}, fmt.Errorf("%s is not a legal stack: a disk lies on a smaller one", quote(stacks[peg][0]))
		}
	}
	return named.position(disks)
}

// add reads one peg's disks and ranges of disks.
func (l lists) add(peg puzzle.Peg, text string) error {
	if _, again := l[peg]; again {
		return fmt.Errorf("peg %v is listed twice", peg)
	}
	l[peg] = nil
	for _, field := range strings.FieldsFunc(rangeMark.ReplaceAllString(text, "$1-$2"), isFiller) {
		if listPadding.MatchString(field) {
			continue
		}
		first, last, err := parseRange(field)
		if err != nil {
			return err
		}
		step := puzzle.Disk(cmp.Or(cmp.Compare(last, first), 1))
		for d := first; d != last+step; d += step {
			if _, again := l.peg(d); again {
				return fmt.Errorf("disk %d is there twice", d)
			}
			l[peg] = append(l[peg], d)
		}
	}
	return nil
}

// parseRange reads "9-11", or "9" for 9 to 9.
func parseRange(text string) (first, last puzzle.Disk, err error) {
	ends := diskRange.FindStringSubmatch(text)
	if ends == nil {
		return 0, 0, fmt.Errorf("%s is not a disk's number", quote(text))
	}
	first, firstErr := parseDisk(ends[1])
	last, lastErr := parseDisk(cmp.Or(ends[2], ends[1]))
	return first, last, cmp.Or(firstErr, lastErr)
}

func parseDisk(digits string) (puzzle.Disk, error) {
	d, ok := diskNumber(digits)
	if !ok || d == puzzle.NoDisk {
		return 0, noSuchDisk(digits)
	}
	return d, nil
}

func noSuchDisk(digits string) error {
	return fmt.Errorf("there is no disk %.20s: disks are numbered from 1 to %d", digits, puzzle.MaxDisks)
}

func noSuchPeg(letter byte) error {
	return fmt.Errorf("there is no peg %c: the pegs are A, B and C", letter)
}

func (l lists) peg(d puzzle.Disk) (puzzle.Peg, bool) {
	for peg, disks := range l {
		if slices.Contains(disks, d) {
			return peg, true
		}
	}
	return 0, false
}

// position puts the listed disks in place, and any others on the one peg that
// is left out.
func (l lists) position(disks puzzle.Disk) (puzzle.Position, error) {
	listed := slices.Concat(l[puzzle.A], l[puzzle.B], l[puzzle.C])
	largest := slices.Max(append(listed, puzzle.NoDisk))
	leftOut := slices.DeleteFunc(slices.Clone(puzzle.Pegs[:]), func(peg puzzle.Peg) bool { _, ok := l[peg]; return ok })
	gaps := len(listed) == 0 || len(listed) < int(largest)
	switch {
	case disks == puzzle.NoDisk && gaps && len(leftOut) == 1:
		return puzzle.Position{}, ErrHowManyDisks
	case disks == puzzle.NoDisk:
		disks = max(largest, 1)
	case disks != largest && !gaps && len(leftOut) == 0:
		return puzzle.Position{}, wrongDisks(largest, disks)
	case disks < largest:
		return puzzle.Position{}, fmt.Errorf("there is no disk %d among %s", largest, Counted(puzzle.Count(disks), "disk"))
	}
	p := puzzle.Tower(disks, puzzle.A)
	for d := puzzle.Disk(1); d <= disks; d++ {
		peg, ok := l.peg(d)
		switch {
		case ok:
			p = p.With(d, peg)
		case len(leftOut) == 1:
			p = p.With(d, leftOut[0])
		case len(leftOut) == 2:
			return puzzle.Position{}, fmt.Errorf("disk %d is missing, and could be on %v or %v", d, leftOut[0], leftOut[1])
		default:
			return puzzle.Position{}, fmt.Errorf("disk %d is missing", d)
		}
	}
	return p, nil
}
