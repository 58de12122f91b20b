package notation

import (
	"iter"
	"slices"
)

// columns holds the role of each column of a table, as its header names them.
// A column of no interest is bare.
type columns []role

// fields yields the cells of a table's row: what lies between its separators,
// or each token if it has none.
func (p phrase) fields() iter.Seq2[int, phrase] {
	return func(yield func(int, phrase) bool) {
		separated, column, start := p.has(separator), 0, 0
		for i, t := range p {
			if separated && t.kind != separator || !separated && t.kind == filler {
				continue
			}
			end := i + 1
			if !yield(column, p[start:end]) {
				return
			}
			column, start = column+1, end
		}
		if separated {
			yield(column, p[start:])
		}
	}
}

// header returns the columns that a line such as "move,disk,from,to" names, or
// nil if it is no header.
func (p phrase) header() columns {
	if p.has(number) || p.has(pegName) || p.has(opening) || p.has(arrow) {
		return nil
	}
	if p.has(dutyName) && (!p.has(separator) || !p.has(marker) && !p.has(verb)) { // "source target" is a move.
		return nil
	}
	var c columns
	for _, field := range p.fields() {
		heading := bare
		for _, t := range field {
			if t.role > heading && t.role != asPeg {
				heading = t.role
			}
		}
		c = append(c, heading)
	}
	for _, end := range [...]role{asFrom, asTo} {
		if first := slices.Index(c, end); first < 0 || slices.Contains(c[first+1:], end) {
			return nil
		}
	}
	return c
}

// apply gives the values of a row their columns' roles, and blanks the columns
// of no interest. It leaves a line of another width as it is.
func (c columns) apply(row phrase) {
	width := 0
	for range row.fields() {
		width++
	}
	if width != len(c) || row.isProse() && !row.has(pegName) {
		return
	}
	for column, field := range row.fields() {
		for i := range field {
			switch t := &field[i]; {
			case c[column] < asDisk || c[column] == asSpare:
				t.blank()
			case t.kind == dutyName:
				t.kind, t.role = pegName, c[column]
			case t.kind.isValue():
				t.role = c[column]
			}
		}
	}
}
