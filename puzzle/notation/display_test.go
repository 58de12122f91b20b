package notation

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"hanoi/puzzle"
)

func TestExactForms(t *testing.T) {
	assert.Equal(t, "18,446,744,073,709,551,615", Grouped(puzzle.MaxCount))
	assert.Equal(t, "011", Binary(3, 3))
	assert.Equal(t, "1 move", Counted(1, "move"))
	assert.Equal(t, "1,023 moves", Counted(1023, "move"))
}

func TestApproximate(t *testing.T) {
	for x, want := range map[float64]string{
		0: "0", 0.25: "0.25", 7: "7", 12.345: "12.3", 99.7: "100", 4095: "4,095", 999999.6: "1 million", 1 << 20: "1.05 million",
		999.6e6: "1 billion", 1 << 37: "137 billion", 1 << 64: "18.4 quintillion",
	} {
		assert.Equal(t, want, Approximate(x))
	}
}

func TestDuration(t *testing.T) {
	for seconds, want := range map[float64]string{
		0: "0 seconds", 0.2: "less than a second", 1: "1 second", 15.5: "about 16 seconds", 31: "31 seconds", 7200: "2 hours",
		1023: "about 17 minutes", 1 << 20: "about 12 days", 3141592653589793238: "about 99.6 billion years",
	} {
		assert.Equal(t, want, Duration(seconds))
	}
}

func TestSentence(t *testing.T) {
	assert.Equal(t, "Peg B is empty.", Sentence(errors.New("peg B is empty")))
	assert.Equal(t, "Which one?", Sentence(errors.New("which one?")))
}
