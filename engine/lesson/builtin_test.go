package lesson

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoi/engine"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

func TestBuiltinLessonsAreWholeAndFitAProjector(t *testing.T) {
	for _, builtin := range Builtins {
		l, err := builtin.Lesson()
		require.NoError(t, err, builtin.Title)
		assert.Equal(t, builtin.Title, l.Title)
		assert.GreaterOrEqual(t, len(l.Slides), 12, l.Title)
		for _, slide := range l.Slides {
			assert.NotEmpty(t, slide.Note, slide.Title)
			assert.LessOrEqual(t, len(slide.Note), 280, slide.Title)
		}
	}
}

func TestBuiltinNotesTellTheTruth(t *testing.T) {
	var slides []Slide
	for _, builtin := range Builtins {
		l, _ := builtin.Lesson()
		slides = append(slides, l.Slides...)
	}
	slide := func(title string) Slide {
		i := slices.IndexFunc(slides, func(slide Slide) bool { return slide.Title == title })
		require.GreaterOrEqual(t, i, 0, title)
		return slides[i]
	}
	scene := func(title string) engine.Scene { return slide(title).Scene }
	moved := func(title string) puzzle.Disk { return scene(title).Position().LargestDifference(scene(title).Start) }

	assert.True(t, scene("One slip costs a move").Attempt.Solved())
	assert.Equal(t, puzzle.Count(8), scene("One slip costs a move").Attempt.Len())
	assert.True(t, scene("A wrong turn, on the map").Attempt.Solved())
	longest, visited := scene("The longest way").Attempt, map[puzzle.Position]bool{}
	for k := range longest.Len() + 1 {
		visited[longest.After(k)] = true
	}
	assert.True(t, longest.Solved() && longest.Len() == 26 && len(visited) == 27)
	assert.Equal(t, puzzle.Disk(4), scene("Disk 4 makes move 1,000").Solution().Move(1000).Disk)
	assert.Equal(t, puzzle.Count(10), scene("01010 is 10 moves").Solution().Len())
	assert.Equal(t, puzzle.Disk(25), moved("After one year"))
	assert.Equal(t, puzzle.Disk(64-26), moved("After five thousand years"))
	assert.Equal(t, puzzle.Disk(64-5), moved("After the age of the universe"))
	assert.Equal(t, puzzle.Count(11), scene("A 0 leaves no choice").Solution().Len())
	_, lists, _ := strings.Cut(slide("An answer").Note, "number 112. ")
	listed, err := notation.ParsePosition(strings.NewReplacer("On ", "", ".", "").Replace(lists), 64)
	require.NoError(t, err)
	assert.Equal(t, scene("An answer").Start, listed)
	assert.Equal(t, 33, bits.OnesCount64(uint64(scene("An answer").Solution().Len())))
}
