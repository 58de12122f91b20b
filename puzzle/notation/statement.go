package notation

import (
	"errors"
	"fmt"
	"slices"

	"hanoi/puzzle"
)

// statement is a move as a list states it, before its numbers are understood.
type statement struct {
	from, to token
	disk     token    // a number that is called a disk, or a filler
	numbers  [2]token // the last bare number and the one before it, or fillers
}

// isBare reports whether only their place says that its numbers are pegs.
func (s statement) isBare() bool { return s.from.isBareNumber() }

// notAMove is the error for text that does not look like a move. Before the
// first move or after the last it is a title, a total or the like.
type notAMove string

func (cause notAMove) Error() string { return string(cause) }

const (
	errProse   notAMove = "it does not say that one disk goes from one peg to another"
	errNumbers notAMove = "it has only numbers, and the moves name their pegs"
	errPicture notAMove = "it shows the disks on the pegs"
)

// statement reads one move, perhaps after a prompt or a heading such as
// "Moves:". In a series, other moves share its line.
func (p phrase) statement(inSeries bool) (statement, error) {
	s, err := p.sentence()
	if err == nil || !p.isForeign() {
		return s, err
	}
	lead, rest := p.cutLead()
	if len(lead) > 0 && (inSeries || lead.asksBefore(rest) || rest.namesDisk()) {
		return rest.sentence()
	}
	return s, err
}

// cutLead returns the words that lead in to a move, if any do, and the rest.
func (p phrase) cutLead() (lead, rest phrase) {
	firstPeg := slices.IndexFunc(p, token.isPeg)
	if firstPeg < 0 {
		firstPeg = len(p)
	}
	last := firstPeg - 1
	for last >= 0 && !p[last].kind.isForeign() {
		last--
	}
	if last < 0 {
		return nil, p
	}
	for _, begins := range [...]kind{verb, colon, opening} {
		if i := slices.IndexFunc(p[last:firstPeg], func(t token) bool { return t.kind == begins }); i >= 0 {
			return p[:last+i], p[last+i:]
		}
	}
	return nil, p
}

// asksBefore reports whether a lead asks for the number of disks, so that the rest of
// its line is the program's first output.
func (p phrase) asksBefore(rest phrase) bool {
	if p.has(prompt) {
		return !p.has(label) && !p.has(pegNoun)
	}
	// "Number of disks:" asks too, but "Moving 3 disks:" and "Disks: 3 2 1" tell.
	tells := p.has(number) || p.has(verb) || p.has(prose) || p.has(unknown) || !slices.ContainsFunc(rest, token.isPeg)
	return p.has(plural) && !tells
}

// namesDisk reports whether the phrase has a disk as well as pegs, which a
// title such as "Hanoi: A to C" has not.
func (p phrase) namesDisk() bool {
	firstPeg := slices.IndexFunc(p, token.isPeg)
	return slices.ContainsFunc(p, token.isDiskNoun) || slices.ContainsFunc(p[:firstPeg+1], token.isBareNumber)
}

// sentence reads a phrase that is one move and nothing else.
func (p phrase) sentence() (statement, error) {
	var s statement
	pegs, numbers, directed := make([]token, 0, 4), make([]token, 0, 4), false
	for _, t := range p {
		switch {
		case t.isPeg():
			pegs, directed = append(pegs, t), directed || t.role == asFrom || t.role == asTo
		case t.isBareNumber():
			numbers = append(numbers, t)
		case t.kind == strayLetter && t.role == asDisk:
			return s, notAMove("its disk is not a number")
		case t.kind == number && t.role == asDisk:
			if s.disk.kind == number && s.disk.number != t.number {
				return s, notAMove("it names two disks")
			}
			s.disk = t
		}
	}
	core := p
	if s.disk.kind == number && len(pegs) == 2 { // That is plainly a move, whatever remark follows.
		core = p[:p.secondPeg(false)+1]
	}
	if !core.isAboutOneMove(directed) {
		return s, errProse
	}
	if n := len(numbers); len(pegs) == 0 && 2 <= n && n <= 4 && !p.has(strayLetter) {
		pegs, numbers = append(pegs, numbers[n-2:]...), numbers[:n-2]
	}
	if err := p.checkPegs(pegs); err != nil {
		if !directed || len(pegs) < 2 && s.disk.kind != number { // "From: A" may well be a title.
			err = notAMove(err.Error())
		}
		return s, err
	}
	if s.from, s.to = pegs[0], pegs[1]; s.to.role == asFrom || s.from.role == asTo && s.to.role != asTo && !p.has(arrow) {
		s.from, s.to = s.to, s.from
	}
	slices.Reverse(numbers)
	copy(s.numbers[:], numbers)
	return s, nil
}

// isAboutOneMove tells a move from a title or a total. Unknown words pass only
// in a sentence that sends a disk somewhere.
func (p phrase) isAboutOneMove(directed bool) bool {
	switch {
	case p.isProse():
		return false
	case p.has(unknown), p[len(p)-1].kind == colon:
		return directed && slices.ContainsFunc(p, token.isDiskNoun)
	case p.has(label):
		return p.namesDisk() || p.has(verb) || p.has(opening)
	}
	return true
}

// checkPegs returns the reason why the phrase's pegs are not the two of a move.
func (p phrase) checkPegs(pegs []token) error {
	for _, t := range p {
		if t.kind == strayLetter && (t.isPeg() || len(pegs) < 2) {
			return noSuchPeg(t.letter)
		}
	}
	switch {
	case len(pegs) == 0:
		return errProse
	case len(pegs) != 2:
		return fmt.Errorf("it names %s, and a move needs two", Counted(puzzle.Count(len(pegs)), "peg"))
	case pegs[0].role == asFrom && pegs[1].role == asFrom:
		return errors.New("it names two pegs to move from")
	}
	for _, t := range pegs {
		if t.kind == number && (t.number > 3 || t.padded && t.role == bare) {
			return fmt.Errorf("there is no peg %d: numbered pegs are 1 to 3, or 0 to 2", t.number)
		}
	}
	return nil
}
