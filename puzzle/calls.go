package puzzle

// Call is an obligation seen as a call of the recursive program.
type Call struct {
	Obligation
	Before Count // the moves that the solution makes before this call
	Part   int   // which part of its caller, or of the plan, it is, from 0
}

// End returns the moves that the solution has made when the call returns.
func (c Call) End() Count { return c.Before + c.Moves() }

// Calls returns the calls in progress after k moves and depth more calls,
// outermost first. The last has not begun: it is the top of List(k, depth).
// There are none at the end of the solution.
func (s Solution) Calls(k Count, depth Depth) []Call {
	if k >= s.Len() {
		return nil
	}
	calls := []Call{due(s.Plan(), 0, k)}
	for call := calls[0]; !call.Simple(0); calls = append(calls, call) {
		if call.Before == k {
			if depth == 0 {
				break
			}
			depth--
		}
		parts := call.Parts()
		call = due(parts[:], call.Before, k)
	}
	return calls
}

// due returns the one of parts that makes move k+1, given the moves before them.
func due(parts []Obligation, before, k Count) Call {
	i := 0
	for ; k-before >= parts[i].Moves(); i++ {
		before += parts[i].Moves()
	}
	return Call{parts[i], before, i}
}
