package puzzle

import (
	"math/rand/v2"
	"testing"
)

// sample is one of many random inputs, so that no benchmark is a single path
// that the processor has learnt.
type sample struct {
	solution Solution
	k        Count
}

func benchmark[T any](b *testing.B, run func(sample) T) {
	b.Helper()
	random, samples := rand.New(rand.NewPCG(1, 1)), make([]sample, 1<<14)
	for i := range samples {
		start := Shuffled(64, random)
		s := Solve(start, Shuffled(64, random).With(64, start.Peg(64).Next()))
		samples[i] = sample{s, 1 + Count(random.Uint64N(uint64(s.Len())))}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		run(samples[i%len(samples)])
	}
}

func BenchmarkDistance(b *testing.B) {
	benchmark(b, func(s sample) Count { return Solve(s.solution.Start(), s.solution.Goal()).Len() })
}

func BenchmarkAfter(b *testing.B) {
	benchmark(b, func(s sample) Position { return s.solution.After(s.k) })
}

func BenchmarkMove(b *testing.B) {
	benchmark(b, func(s sample) Move { return s.solution.Move(s.k) })
}

func BenchmarkPreferred(b *testing.B) {
	benchmark(b, func(s sample) Position { return Question{64, s.k / 2, Nearest}.Preferred() })
}

func BenchmarkNumberedAnswer(b *testing.B) {
	benchmark(b, func(s sample) Position {
		p := s.solution.Start()
		answers := Question{64, p.Distance(C), On(C)}.Answers(p.Sizes())
		return answers.At(1 + s.k%answers.Len())
	})
}
