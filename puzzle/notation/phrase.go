package notation

import (
	"cmp"
	"slices"
)

// phrase is a run of tokens: a line, or the part of one that states one move.
type phrase []token

func (p phrase) has(k kind) bool {
	return slices.ContainsFunc(p, func(t token) bool { return t.kind == k })
}

func (p phrase) isBlank() bool {
	return !slices.ContainsFunc(p, func(t token) bool { return !t.kind.isPunctuation() && t.kind != arrow })
}

// line returns the line on which the phrase's first word or number stands.
func (p phrase) line() Line {
	return p[max(0, slices.IndexFunc(p, func(t token) bool { return !t.kind.isPunctuation() }))].line
}

func (p phrase) isProse() bool {
	return slices.ContainsFunc(p, func(t token) bool { return t.kind.isProse() })
}

func (p phrase) isForeign() bool {
	return slices.ContainsFunc(p, func(t token) bool { return t.kind.isForeign() })
}

// beside returns the nearest token after token i, or before it for a step of -1,
// that is no filler and of none of the kinds to pass. If there is none, it
// returns a filler.
func (p phrase) beside(i, step int, pass ...kind) *token {
	for i += step; 0 <= i && i < len(p); i += step {
		if p[i].kind != filler && !slices.Contains(pass, p[i].kind) {
			return &p[i]
		}
	}
	return &token{}
}

// isPeg reports whether t stands where a move's source or destination would.
func (t token) isPeg() bool {
	return t.kind == pegName && t.role != asSpare || t.kind.isValue() && t.role.isPeg()
}

func (t token) isBareNumber() bool { return t.kind == number && t.role == bare }
func (t token) isDiskNoun() bool   { return t.kind == marker && t.role == asDisk }

// blank makes t a word that adds nothing.
func (t *token) blank() { *t = token{line: t.line, offset: t.offset} }

// interpret settles the words that have two meanings, and gives each value the
// role that the words around it say.
func (p phrase) interpret() {
	var pending role
	for i := range p {
		p.disambiguate(i, pending)
		switch t := &p[i]; {
		case t.kind.isValue():
			t.role, pending = cmp.Or(t.role, pending), bare
		case t.kind == verb, t.kind.isProse():
			pending = bare
		case t.kind == arrow && !p[:i].isBlank():
			pending = asTo
		case t.role != bare && (t.role != asPeg || pending < asSpare):
			pending = t.role
		}
	}
	p.interpretNumbers()
}

func (p phrase) disambiguate(i int, pending role) {
	switch t := &p[i]; {
	case t.kind == dutyName:
		switch next := p.beside(i, +1, colon, pegNoun, opening); {
		case p.beside(i, -1).kind == opening && p.beside(i, -1, opening).isPeg() && p.beside(i, +1).kind == closing: // "A (source)"
			t.blank()
		case next.kind != number && next.letter == 0:
			t.kind, t.role = pegName, bare
		case pending == asFrom || pending == asTo: // "from source A"
			t.blank()
		default:
			t.kind = label
		}
	case t.kind == rankName:
		if t.kind = unknown; pending == asFrom || pending == asTo || p.beside(i, +1).kind == pegNoun {
			t.kind = pegName
		}
	case t.kind == pegName && t.letter|('a'-'A') == 'a', t.isBareNumber():
		if !pending.isPeg() && pending != asStep && p.countsDisks(i) { // "a disk", "1 disk"
			t.blank()
		}
	case t.kind == pegNoun:
		if !p.beside(i, -1).kind.isValue() && !p.beside(i, +1, colon, opening).kind.isValue() { // "the tower"
			t.kind = prose
		}
	}
}

// countsDisks reports whether token i stands before a word for a disk that has
// no number of its own.
func (p phrase) countsDisks(i int) bool {
	noun := i + 1 + slices.IndexFunc(p[i+1:], func(t token) bool { return t.kind != filler && t.kind != unknown })
	return noun > i && p[noun].isDiskNoun() && p.beside(noun, +1, colon, opening).kind != number
}

// interpretNumbers finds the pegs that only an arrow points out, as in "1 -> 3".
// Where pegs have names, no number is one.
func (p phrase) interpretNumbers() {
	named := p.has(pegName)
	for i := range p {
		t := &p[i]
		if t.kind == number && t.role.isPeg() && named {
			t.role = asStep
		}
		if t.role == bare && (t.kind == strayLetter || t.kind == number && !named) {
			if next := p.beside(i, +1, closing); next.kind == arrow || next.kind == backArrow || next.kind == marker && next.role == asTo {
				t.role = asPeg
			}
		}
	}
}

// showsPegs reports whether the line is a picture of the pegs, such as
// "A: 3 2 1" or "[[3,2,1],[],[]]".
func (p phrase) showsPegs() bool {
	for i := 1; i < len(p); i++ {
		t, before := p[i], p[i-1]
		heading := t.kind == colon && before.kind == pegName && before.role != asFrom && before.role != asTo
		if heading && p.beside(i, +1).kind != pegName || t.kind == closing && before.kind == opening {
			return true
		}
	}
	return false
}

// secondPeg returns the index of the token that completes the first move: its
// second peg, or the last of several numbers that stand together. It returns -1
// if there is none.
func (p phrase) secondPeg(numbered bool) int {
	var pegs, inField, inBrackets, last int
	bracketed := false
	for i, t := range p {
		switch {
		case t.isPeg():
			if pegs++; pegs == 2 {
				return i
			}
		case t.isBareNumber() && numbered:
			inField, inBrackets, last = inField+1, inBrackets+1, i
		case t.kind == opening:
			inField, inBrackets, bracketed = 0, 0, true
		case t.kind == closing && bracketed && inBrackets >= 2, t.kind == separator && inField >= 2:
			return last
		case t.kind == separator, t.kind.isForeign():
			inField = 0
		}
	}
	if inField >= 2 {
		return last
	}
	return -1
}

// cut returns the first move on a line and what follows it, and reports whether
// that holds another move. It cuts at the move's closing bracket, or else at the
// first separator after its second peg, or else at that peg.
func (p phrase) cut(numbered bool) (move, rest phrase, another bool) {
	end := p.secondPeg(numbered) + 1
	if end == 0 {
		return p, nil, false
	}
	between := p[end:]
	next := between.secondPeg(numbered)
	if next >= 0 {
		between = between[:next]
	}
	if i := slices.IndexFunc(between, token.isPeg); i >= 0 {
		between = between[:i]
	}
	for _, mark := range [...]kind{closing, separator} {
		if i := slices.IndexFunc(between, func(t token) bool { return t.kind == mark }); i >= 0 && (next >= 0 || !between[:i].isForeign()) {
			end += i + 1
			break
		}
	}
	return p[:end], p[end:], next >= 0
}
