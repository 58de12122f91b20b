package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var targets = []Target{On(A), On(B), On(C), Nearest}

func allSizes(disks Disk) []Sizes {
	var all []Sizes
	for c := range disks + 1 {
		for b := range disks - c + 1 {
			all = append(all, Sizes{disks - b - c, b, c})
		}
	}
	return all // in order of preference
}

func TestQuestionsMatchEnumeration(t *testing.T) {
	for disks := Disk(1); disks <= 7; disks++ {
		for _, target := range targets {
			found := map[Count]map[Sizes][]Position{}
			for _, p := range allPositions(disks) {
				count := p.Distance(target.Peg(p))
				if found[count] == nil {
					found[count] = map[Sizes][]Position{}
				}
				found[count][p.Sizes()] = append(found[count][p.Sizes()], p)
			}
			for count := range Count(1)<<disks + 1 {
				q := Question{disks, count, target}
				require.Equal(t, found[count] != nil, q.Check() == nil, q)
				if found[count] != nil {
					checkAnswers(t, q, found[count])
				}
			}
		}
	}
}

func checkAnswers(t *testing.T, q Question, want map[Sizes][]Position) {
	t.Helper()
	var inOrder []Position
	for _, sizes := range allSizes(q.Disks) {
		answers := q.Answers(sizes)
		var got []Position
		for i := Count(1); i <= answers.Len(); i++ {
			got = append(got, answers.At(i))
			require.Equal(t, i, answers.Index(answers.At(i)))
		}
		require.True(t, slices.Equal(want[sizes], got), "%v with sizes %v", q, sizes)
		inOrder = append(inOrder, got...)
	}
	require.Equal(t, inOrder[0], q.Preferred(), q)
}

func TestThePonderThisPuzzle(t *testing.T) {
	q := Question{64, ponderCount, Nearest}
	assert.Equal(t, word(ponderFirst), q.Preferred())
	assert.Equal(t, Sizes{35, 18, 11}, q.Preferred().Sizes())

	answers := q.Answers(Sizes{35, 18, 11})
	assert.Equal(t, Count(480), answers.Len())
	assert.Equal(t, word(ponderPublished), answers.At(112))
}

func TestRoundTripsAt64Disks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, target := drawPosition(t, 64), rapid.SampledFrom(targets).Draw(t, "target")
		q := Question{64, p.Distance(target.Peg(p)), target}
		require.NoError(t, q.Check())
		best := q.Preferred()
		require.Equal(t, q.Count, best.Distance(target.Peg(best)))
		require.Equal(t, best, q.Answers(best.Sizes()).At(1))

		answers := q.Answers(p.Sizes())
		require.Equal(t, p, answers.At(answers.Index(p)))
	})
}

func TestWorkingShowsTheRoundsOfPreferred(t *testing.T) {
	q := Question{64, ponderCount, Nearest}
	rounds := q.Working()
	require.Len(t, rounds, 64)
	for _, round := range rounds {
		assert.Len(t, round.Candidates, map[bool]int{false: 3, true: 6}[q.Count.Bit(round.Disk)])
	}
	assert.Equal(t, q.Preferred(), rounds[63].After.Best().Position)
}

func TestRandomReachesEveryAnswer(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(3, 4)), map[Position]bool{}
	for range 1000 {
		p := Question{5, 0b1011, Nearest}.Random(random)
		require.Equal(t, Count(0b1011), p.Distance(p.NearestPeg()))
		seen[p] = true
	}
	assert.Len(t, seen, 3*8)
}
