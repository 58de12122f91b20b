package notation

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/puzzle"
)

// token is a word, a number or a mark in a move list.
type token struct {
	kind    kind
	role    role
	peg     puzzle.Peg // of a pegName or a dutyName
	letter  byte       // of a word that has only one
	ordinal bool       // the number is written like "1." or "1)"
	padded  bool       // the number is written like "01"
	number  uint64
	line    Line
	offset  int64 // the bytes of the list before it
}

// tokenizer turns a move list into tokens, a line or less at a time.
type tokenizer struct {
	duties Duties
	tokens []token
	line   Line
	offset int64
}

// hugeNumber keeps numbers from overflowing. A larger one loses its first digits
// but stays too large for a disk, and its last digits still count steps.
const hugeNumber = 1e17

var errNotText = errors.New("this is not plain text: save the list as UTF-8")

// scan appends the tokens in a piece of the current line.
func (z *tokenizer) scan(text []byte) error {
	for len(text) > 0 {
		size := 1
		switch c := text[0]; {
		case c == ' ':
		case c == 0:
			return errNotText
		case isDigit(c):
			size = z.scanNumber(text)
		case isLetter(c):
			size = z.scanWord(text)
		case c == '\x1b': // A terminal's colour code runs up to a letter.
			size = min(span(text, func(c byte) bool { return !isLetter(c) })+1, len(text))
		default:
			size = z.scanMark(text)
		}
		text, z.offset = text[size:], z.offset+int64(size)
	}
	return nil
}

func (z *tokenizer) add(t token) {
	if t.kind == dutyName {
		t.peg = z.duties[t.peg]
	}
	t.line, t.offset = z.line, z.offset
	z.tokens = append(z.tokens, t)
}

func (z *tokenizer) scanNumber(text []byte) int {
	size := span(text, isDigit)
	t := token{kind: number, padded: size > 1 && text[0] == '0'}
	for _, digit := range text[:size] {
		t.number = 10*t.number + uint64(digit-'0')
		if t.number > hugeNumber {
			t.number = hugeNumber + t.number%hugeNumber
		}
	}
	rest := text[size:]
	if mark, total := digitsAfter(rest, "/", " of "); len(total) > 0 { // "3/7" is step 3 of 7.
		t.role, size = asStep, size+mark+len(total)
	} else if mark, decimals := digitsAfter(rest, "."); len(decimals) > 0 {
		if size += mark + len(decimals); len(bytes.Trim(decimals, "0")) > 0 {
			t.kind = unknown // A spreadsheet's "3.0" is 3, but "0.25" is no part of a move.
		}
	} else {
		t.ordinal = len(rest) > 0 && strings.IndexByte(".):", rest[0]) >= 0
	}
	z.add(t)
	return size
}

// digitsAfter returns the size of the mark that text starts with, if it is one
// of those given, and the digits that follow it.
func digitsAfter(text []byte, marks ...string) (int, []byte) {
	for _, mark := range marks {
		if rest, ok := bytes.CutPrefix(text, []byte(mark)); ok {
			return len(mark), rest[:span(rest, isDigit)]
		}
	}
	return 0, nil
}

func (z *tokenizer) scanWord(text []byte) int {
	size := span(text, isLetter)
	if accented := accentedWord(text, size); accented > 0 {
		z.add(token{kind: unknown})
		return accented
	}
	word := make([]byte, 0, 32)
	for _, c := range text[:size] {
		word = append(word, c|('a'-'A'))
	}
	meaning, known := vocabulary[string(word)]
	if size == 1 && len(text) > 1 && isDigit(text[1]) && !known {
		meaning, known = vocabulary[initials[word[0]]]
	}
	switch {
	case !known && size == 1:
		z.add(token{kind: strayLetter, letter: text[0]})
	case !known:
		z.add(token{kind: unknown})
	}
	for _, t := range meaning {
		if size == 1 {
			t.letter = text[0]
		}
		z.add(t)
	}
	return size
}

// accentedWord returns the size of the word that text starts with, if it goes on
// past its first plain letters, and otherwise 0. Strange letters between two
// pegs are no word: they are an arrow that a terminal has garbled.
func accentedWord(text []byte, plainSize int) int {
	if plainSize == len(text) || text[plainSize] < utf8.RuneSelf {
		return 0
	}
	word := text[:len(text)-len(bytes.TrimLeftFunc(text, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Mark) }))]
	if len(word) == plainSize || !bytes.ContainsFunc(bytes.ToLower(word), func(r rune) bool { return 'c' < r && r <= 'z' }) {
		return 0
	}
	return len(word)
}

func (z *tokenizer) scanMark(text []byte) int {
	r, size := utf8.DecodeRune(text)
	if r >= utf8.RuneSelf {
		r = plain(r)
	}
	shaft := span(text[size:], func(c byte) bool { return c == '-' || c == '=' })
	head := size+shaft < len(text) && text[size+shaft] == '>'
	switch {
	case r == '<' && shaft > 0 && head, r == '↔', r == '⇄': // It points both ways.
		z.add(token{kind: prose})
	case r == '<' && shaft > 0, strings.ContainsRune("←⇐⟵⬅", r):
		z.add(token{kind: backArrow, role: asFrom})
	case r == '-', r == '=' && (head || shaft > 0):
	default:
		if k := kindOfMark(r); k != filler {
			z.add(token{kind: k})
		}
		return size
	}
	return size + shaft
}

func kindOfMark(r rune) kind {
	switch r {
	case '>', '→', '⇒', '⟶', '⟹', '➔', '➜', '➝', '➞', '➡', '↦', '⇨', '»', '►', '▶':
		return arrow
	case ':', '=', '?':
		return colon
	case ',', ';', '|', '│', '.', '\t':
		return separator
	case '(', '[', '{':
		return opening
	case ')', ']', '}':
		return closing
	}
	return filler
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|('a'-'A'))-'a' < 26 }

// span returns how many bytes at the start of text are of one sort.
func span(text []byte, is func(byte) bool) int {
	size := 0
	for size < len(text) && is(text[size]) {
		size++
	}
	return size
}
