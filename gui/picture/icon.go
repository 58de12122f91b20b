package picture

import "hanoi/puzzle"

// AppIcon draws the app's icon in a square.
func (d *Drawing) AppIcon(r Rect) {
	const disks = 5
	d.Box(r, r.W*0.22, rgb(0x1b2030))
	part := func(y, w, h float64) Rect { return Around(r.At(0.5, y), r.W*w, r.H*h) }
	d.Box(part(0.47, 0.055, 0.66), r.W, rgb(0x8891a5))
	for i := range puzzle.Disk(disks) {
		d.Box(part(0.3+0.122*float64(i), 0.24+0.125*float64(i), 0.108), r.W, DiskColor(i+1, disks))
	}
}
