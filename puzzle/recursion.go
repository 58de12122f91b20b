package puzzle

// MoveTower is Dijkstra's recursive program. It takes the m smallest disks from
// one peg to another, calling moveDisk for each of the 2^m - 1 moves.
//
// No fewer will do: disk m can move only while all smaller disks stand on the
// third peg, so they must travel there first, and travel again afterwards.
func MoveTower(m Disk, from, via, to Peg, moveDisk func(Move)) {
	if m == 1 {
		moveDisk(Move{1, from, to})
		return
	}
	MoveTower(m-1, from, to, via, moveDisk)
	moveDisk(Move{m, from, to})
	MoveTower(m-1, via, from, to, moveDisk)
}
