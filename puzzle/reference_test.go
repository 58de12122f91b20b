package puzzle

import (
	"pgregory.net/rapid"
)

// The slow, obvious references that the real algorithms are held against.

func word(letters string) Position {
	p := Tower(Disk(len(letters)), A)
	for i, letter := range letters {
		p = p.With(Disk(len(letters)-i), Peg(letter-'A'))
	}
	return p
}

// allPositions lists every position in alphabetical order.
func allPositions(disks Disk) []Position {
	all := []Position{Tower(disks, A)}
	for d := disks; d >= 1; d-- {
		var next []Position
		for _, p := range all {
			next = append(next, p.With(d, A), p.With(d, B), p.With(d, C))
		}
		all = next
	}
	return all
}

func neighbours(p Position) []Position {
	var near []Position
	for _, from := range Pegs {
		for _, to := range Pegs {
			if move, err := p.Legal(from, to); err == nil {
				near = append(near, p.Apply(move))
			}
		}
	}
	return near
}

// searched returns every position's distance from start, by breadth-first search.
func searched(start Position) map[Position]Count {
	distance := map[Position]Count{start: 0}
	for queue := []Position{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours(queue[0]) {
			if _, seen := distance[next]; !seen {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

// eachSolution visits the solution between every pair of positions.
func eachSolution(upTo Disk, visit func(Solution)) {
	for disks := Disk(1); disks <= upTo; disks++ {
		all := allPositions(disks)
		for _, start := range all {
			for _, goal := range all {
				visit(Solve(start, goal))
			}
		}
	}
}

func eachJourney(disks Disk, visit func(Journey, Solution)) {
	for _, from := range Pegs {
		for _, to := range otherPegs[from] {
			visit(Journey{disks, from, to}, Solve(Tower(disks, from), Tower(disks, to)))
		}
	}
}

func drawPeg(t *rapid.T) Peg { return rapid.SampledFrom(Pegs[:]).Draw(t, "peg") }

func drawCount(t *rapid.T, low, high Count) Count {
	return Count(rapid.Uint64Range(uint64(low), uint64(high)).Draw(t, "count"))
}

// drawPosition scatters some disks over a tower, so that long runs occur too.
func drawPosition(t *rapid.T, disks Disk) Position {
	p := Tower(disks, drawPeg(t))
	scattered := Count(rapid.Uint64().Draw(t, "scattered"))
	if rapid.Bool().Draw(t, "mostly") {
		scattered = ^scattered
	}
	for d := Disk(1); d <= disks; d++ {
		if scattered.Bit(d) {
			p = p.With(d, drawPeg(t))
		}
	}
	return p
}

func drawLargeSolution(t *rapid.T) Solution {
	disks := Disk(rapid.IntRange(63, 64).Draw(t, "disks"))
	return Solve(drawPosition(t, disks), drawPosition(t, disks))
}
