package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPositionReadsBack(t *testing.T) {
	p := word("ABACA")
	assert.Equal(t, "ABACA", p.String())
	assert.Equal(t, Sizes{3, 1, 1}, p.Sizes())
	assert.Equal(t, Tops{1, 4, 2}, p.Tops())
	assert.Equal(t, []Disk{5, 3, 1}, slices.Collect(p.Stack(A)))
	assert.Equal(t, 2, p.Level(1))
	assert.True(t, slices.IsSortedFunc(allPositions(4), Position.Compare))
}

func TestResizingChangesTheLargestDisks(t *testing.T) {
	assert.Equal(t, word("BBBAC"), word("BAC").Resized(5))
	assert.Equal(t, word("AC"), word("BAC").Resized(2))
	assert.Equal(t, Tower(64, C), word("C").Resized(64))
	assert.Equal(t, Tower(64, B), Tower(64, B).Resized(64))
}

func TestADiskThatIsNotThereCannotBePlaced(t *testing.T) {
	assert.Equal(t, word("BA"), word("BA").With(5, C).With(NoDisk, C))
	assert.Equal(t, word("CC"), word("BA").WithTower(5, C))
}

func TestIllegalMovesGiveTheirReason(t *testing.T) {
	_, err := word("AB").Legal(C, A)
	require.EqualError(t, err, "peg C is empty")
	_, err = word("AB").Legal(A, B)
	require.EqualError(t, err, "disk 2 cannot go onto disk 1, which is smaller")
	_, err = word("AB").Legal(B, B)
	require.EqualError(t, err, "disk 1 is already on B")
}

func TestShufflingReachesEveryPosition(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Position]bool{}
	for range 1000 {
		seen[Shuffled(3, random)] = true
	}
	assert.Len(t, seen, 27)
}
