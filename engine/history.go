package engine

// history holds the scenes that undo and redo return to. Moving the playhead
// adds none, but each keeps its playhead, so that the board comes back as it was.
type history struct {
	undo, redo []Scene
	gesture    gesture
}

// gesture tracks a run of edits that is undone as one, such as a sweep.
type gesture int

const (
	noGesture gesture = iota
	gestureBegun
	gestureRecorded
)

// BeginGesture makes all edits until EndGesture one step of the undo history.
func (s *Session) BeginGesture() { s.gesture = max(s.gesture, gestureBegun) }

// EndGesture makes each edit its own step again.
func (s *Session) EndGesture() { s.gesture = noGesture }

// CancelGesture takes back the edits of the gesture, and ends it.
func (s *Session) CancelGesture() {
	if s.gesture == gestureRecorded {
		s.travel(&s.undo, new([]Scene))
	}
	s.EndGesture()
}

// change shows a scene, and remembers the old one if the setup differs.
func (s *Session) change(scene Scene) {
	if scene.Setup != s.scene.Setup && s.gesture != gestureRecorded {
		s.undo, s.redo = append(s.undo, s.Scene()), nil
		if s.gesture == gestureBegun {
			s.gesture = gestureRecorded
		}
	}
	s.show(scene)
}

// CanUndo reports whether there is an edit or hand move to take back.
func (s *Session) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports whether there is an undo to take back.
func (s *Session) CanRedo() bool { return len(s.redo) > 0 }

// Undo takes back the last edit or hand move, if any.
func (s *Session) Undo() { s.travel(&s.undo, &s.redo) }

// Redo takes back the last undo, if any.
func (s *Session) Redo() { s.travel(&s.redo, &s.undo) }

func (s *Session) travel(from, to *[]Scene) {
	if len(*from) == 0 {
		return
	}
	s.Pause()
	s.EndGesture()
	last := len(*from) - 1
	*to = append(*to, s.Scene())
	s.show((*from)[last])
	*from = (*from)[:last]
}
