package puzzle

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

const (
	ponderCount     Count = 3141592653589793238
	ponderFirst           = "AABCABAACAABABBACCABAABAAACAAAAAACABBBCAAABABBACCABBCAABAACABAAB"
	ponderPublished       = "AABCABAACAABBAABCCABAABAAACAAAAAACABBBCAAABBAABCCABBCAABAACABABA"
)

func TestSolutionsMatchSearchOnAllPairs(t *testing.T) {
	for disks := Disk(1); disks <= 6; disks++ {
		for _, start := range allPositions(disks) {
			for goal, want := range searched(start) {
				s := Solve(start, goal)
				if s.Len() != want || s.After(want) != goal {
					require.Failf(t, "not the shortest way", "%v to %v: %d moves, want %d", start, goal, s.Len(), want)
				}
			}
		}
	}
}

func TestEveryMoveIsLegalAndEveryViewAgrees(t *testing.T) {
	eachSolution(4, func(s Solution) {
		p, list, back := s.Start(), s.List(0, 0), s.Reversed()
		for k := range s.Len() {
			done := list.Next(0)
			move, err := p.Legal(done.From, done.To)
			p = p.Apply(move)
			if err != nil || move.Disk != done.Disk || move != s.Move(k+1) || p != s.After(k+1) || p != back.After(s.Len()-k-1) {
				require.Failf(t, "views differ", "%v to %v, move %d", s.Start(), s.Goal(), k+1)
			}
		}
		require.Empty(t, list)
	})
}

func TestLargeSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawLargeSolution(t)
		require.Equal(t, s.Start(), s.After(0))
		require.Equal(t, s.Goal(), s.After(s.Len()))
		if s.Len() == 0 {
			return
		}
		require.GreaterOrEqual(t, s.OtherLen().Cmp(new(big.Int).SetUint64(uint64(s.Len()))), 0)

		k := drawCount(t, 1, s.Len())
		before, move := s.After(k-1), s.Move(k)
		legal, err := before.Legal(move.From, move.To)
		require.NoError(t, err)
		require.Equal(t, legal, move)
		require.Equal(t, s.After(k), before.Apply(move))
		require.Equal(t, s.Len()-k, Solve(s.After(k), s.Goal()).Len())
		require.Equal(t, s.After(k), s.Reversed().After(s.Len()-k))

		list := s.List(k-1, 0)
		next := list.Next(0)
		require.Equal(t, move, next.Move())
	})
}

func TestTheLargestDiskMayMoveTwice(t *testing.T) {
	s := Solve(word("ACC"), word("CAA"))
	assert.True(t, s.Twice())
	assert.Equal(t, Count(5), s.Len())
	assert.Equal(t, "7", s.OtherLen().String())

	towers := Solve(Tower(64, A), Tower(64, C))
	assert.False(t, towers.Twice())
	assert.Equal(t, "27670116110564327423", towers.OtherLen().String(), "the losing route passes 2^64")

	eachSolution(4, func(s Solution) {
		if s.Twice() {
			require.Less(t, uint64(s.Len()), s.OtherLen().Uint64(), "a tie goes to once")
		}
	})
}

func TestPublishedAnswers(t *testing.T) {
	tall := func(letter string) string { return strings.Repeat(letter, 64) }
	solve := func(start, goal string) Solution { return Solve(word(start), word(goal)) }
	for _, c := range []struct {
		source, start, goal string
		moves               Count
	}{
		{"UVa 10795", "AAA", "BBB", 7},
		{"UVa 10795", "AAAA", "AAAA", 0},
		{"Luogu P1242", "BBAAA", "BBBAC", 7},
		{"Luogu P1242", "ACC", "CAA", 5},
		{"CSES Tower of Hanoi", "AA", "CC", 3},
		{"2^n - 1", tall("A"), tall("C"), 18446744073709551615},
		{"IBM Ponder This, May 2004", ponderPublished, tall("A"), ponderCount},
	} {
		assert.Equal(t, c.moves, solve(c.start, c.goal).Len(), c.source)
	}
	assert.Equal(t, Sizes{1, 1, 1}, solve("AAA", "BBB").After(5).Sizes(), "UVa 254")
	assert.Equal(t, Sizes{62, 1, 1}, solve(tall("A"), tall("C")).After(2).Sizes(), "UVa 254")
	assert.Equal(t, Move{2, B, A}, solve("AAAAA", "BBBBB").Move(10), "Rosetta Code")
	assert.Equal(t, word("BBA"), solve("AAA", "BBB").After(6), "SPOJ HAN01")
	assert.Equal(t, word("CBA"), solve("AAA", "CCC").After(5), "QLU P2541")
}

func TestDistanceHasABitForEachDiskOffItsWantedPeg(t *testing.T) {
	for _, goal := range Pegs {
		for p, want := range searched(Tower(6, goal)) {
			require.Equal(t, want, p.Distance(goal))
			require.Equal(t, min(p.Distance(A), p.Distance(B), p.Distance(C)), p.Distance(p.NearestPeg()))
		}
	}
	assert.Equal(t, "CCB", word("CAA").Wanted(C).String())
}

func TestSeekingAllocatesNothing(t *testing.T) {
	start, goal := word(ponderPublished), word(ponderFirst).With(64, C)
	var move Move
	assert.Zero(t, testing.AllocsPerRun(10, func() { move = Solve(start, goal).Move(ponderCount) }))
	assert.NotZero(t, move)
}
