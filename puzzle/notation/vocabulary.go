package notation

import (
	"strings"

	"hanoi/puzzle"
)

// kind is the part that a token plays in a move list.
type kind uint8

const (
	filler kind = iota // a word that adds nothing: "the"

	number      // "12"
	pegName     // "A", "left"
	dutyName    // "source": a peg, or the label of the one that follows
	rankName    // "first": a peg, or any other word
	strayLetter // "X"

	marker    // a word that gives the next value a role: "from", "disk"
	label     // a dutyName that acts as a marker: "source: A"
	pegNoun   // "rod"
	arrow     // "->"
	backArrow // "<-"
	verb      // "move"

	unknown // any other word
	prose   // a word about the puzzle, never about one move: "total"
	plural  // "disks"
	prompt  // a word that asks for input: "enter"

	colon     // ":", "=" or "?"
	separator // ",", ";", "|", "." or a tab
	opening   // a bracket
	closing
)

func (k kind) isValue() bool       { return number <= k && k <= strayLetter }
func (k kind) isForeign() bool     { return unknown <= k && k <= prompt }
func (k kind) isProse() bool       { return prose <= k && k <= prompt }
func (k kind) isPunctuation() bool { return k >= colon }

// role is what a value means in its move.
type role uint8

const (
	bare role = iota // only its place can tell
	asStep
	asDisk
	asSpare
	asPeg
	asFrom
	asTo
)

func (r role) isPeg() bool { return r >= asPeg }

const (
	verbs    = "move moved moving take takes took put puts place placed shift shifted transfer transferred bring carry slide pick lift drop go goes"
	pegNouns = "peg rod pole tower stack pillar post pin needle stick spindle column position"
)

// vocabulary gives the tokens of each known word, in lower case.
var vocabulary = withCompounds(meanings(map[string]token{
	"a left":                     {kind: pegName, peg: puzzle.A},
	"b middle mid center centre": {kind: pegName, peg: puzzle.B},
	"c right":                    {kind: pegName, peg: puzzle.C},

	"first":  {kind: rankName, peg: puzzle.A},
	"second": {kind: rankName, peg: puzzle.B},
	"third":  {kind: rankName, peg: puzzle.C},

	"source src start origin": {kind: dutyName, peg: puzzle.A, role: asFrom},
	"auxiliary auxillary aux spare helper temp temporary tmp buffer intermediate": {kind: dutyName, peg: puzzle.B, role: asSpare}, //nolint:misspell // Students do.
	"destination dest dst target goal end finish":                                 {kind: dutyName, peg: puzzle.C, role: asTo},

	"step turn":                             {kind: marker, role: asStep},
	"disk disc ring plate piece block size": {kind: marker, role: asDisk},
	"via using through":                     {kind: marker, role: asSpare},
	"on at of in":                           {kind: marker, role: asPeg},
	"from off":                              {kind: marker, role: asFrom},
	"to onto into towards toward":           {kind: marker, role: asTo},

	pegNouns: {kind: pegNoun, role: asPeg},
	verbs:    {kind: verb},

	"the an and then now next it is was up over one top topmost small smallest medium large largest big number no nr": {kind: filler},
	"disks discs rings plates":                                     {kind: plural},
	"all total minimum hanoi puzzle solution solve solved solving": {kind: prose},
	"enter input type many":                                        {kind: prompt},
}))

func meanings(groups map[string]token) map[string][]token {
	words := map[string][]token{}
	for group, meaning := range groups {
		for word := range strings.FieldsSeq(group) {
			words[word] = []token{meaning}
		}
	}
	return words
}

// withCompounds adds the words that people run together: "AC", "pegA", "toRod",
// and the "CMove" of a program that forgot to end its lines.
func withCompounds(words map[string][]token) map[string][]token {
	for _, halves := range [][2]string{
		{"a b c", "a b c move step disk"},
		{pegNouns, "a b c"},
		{"from to source target destination", pegNouns},
	} {
		for head := range strings.FieldsSeq(halves[0]) {
			for tail := range strings.FieldsSeq(halves[1]) {
				words[head+tail] = []token{words[head][0], words[tail][0]}
			}
		}
	}
	return words
}

// initials gives the letters that stand for a word before a number: "D1", "T3".
var initials = map[byte]string{'d': "disk", 'p': "peg", 't': "tower"}
