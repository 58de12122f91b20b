package puzzle

// Carry returns the disk whose bit turns to 1 when a binary counter reaches k.
// From a tower, that disk makes move k. Towards a tower, it makes the next move
// when k are left.
func Carry(k Count) Disk { return diskSet(k).smallest() }

// Tally holds a number of moves for each disk. Index 0 is not used.
type Tally [MaxDisks + 1]Count

// Tally returns how often each disk moves while the whole list is done.
// In a tower the largest disk moves once, and each other twice as often as the
// one under it.
func (l List) Tally() Tally {
	var tally, towers Tally
	for _, o := range l {
		if o.IsTower() {
			towers[o.Disk]++
		} else {
			tally[o.Disk]++
		}
	}
	var inTowers Count
	for d := MaxDisks; d >= 1; d-- {
		inTowers = 2*inTowers + towers[d]
		tally[d] += inTowers
	}
	return tally
}
