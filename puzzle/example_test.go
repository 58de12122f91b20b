package puzzle_test

import (
	"fmt"

	"hanoi/puzzle"
)

func ExampleMoveTower() {
	puzzle.MoveTower(2, puzzle.A, puzzle.B, puzzle.C, func(m puzzle.Move) { fmt.Println(m) })
	// Output:
	// 1 A B
	// 2 A C
	// 1 B C
}

func ExampleSolve() {
	s := puzzle.Solve(puzzle.Tower(64, puzzle.A), puzzle.Tower(64, puzzle.C))
	fmt.Println(s.Len())
	fmt.Println(s.Move(1 << 63))
	// Output:
	// 18446744073709551615
	// 64 A C
}

func ExampleQuestion_Preferred() {
	fmt.Println(puzzle.Question{Disks: 4, Count: 11, Target: puzzle.On(puzzle.C)}.Preferred())
	// Output: ABAA
}
