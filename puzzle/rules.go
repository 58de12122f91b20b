package puzzle

import "fmt"

// Legal returns the move that takes the top disk of one peg to another, or the
// reason why the rules forbid it.
func (p Position) Legal(from, to Peg) (Move, error) {
	disk, under := p.Top(from), p.Top(to)
	switch {
	case disk == NoDisk:
		return Move{}, fmt.Errorf("peg %v is empty", from)
	case from == to:
		return Move{}, fmt.Errorf("disk %d is already on %v", disk, to)
	case under != NoDisk && under < disk:
		return Move{}, fmt.Errorf("disk %d cannot go onto disk %d, which is smaller", disk, under)
	}
	return Move{disk, from, to}, nil
}

// Apply returns the position after a legal move.
func (p Position) Apply(m Move) Position { return p.With(m.Disk, m.To) }

// MoveTo returns the move from p to q, which must be one move apart.
func (p Position) MoveTo(q Position) Move {
	d := p.LargestDifference(q)
	return Move{d, p.Peg(d), q.Peg(d)}
}
