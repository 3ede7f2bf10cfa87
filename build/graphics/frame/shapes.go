package frame

// Rectangle returns the outline of a box.
func Rectangle(at Point, size Size) Outline {
	right, bottom := at.X+size.W, at.Y+size.H
	return Outline{
		{Op: Move, To: at},
		{Op: Line, To: Point{right, at.Y}},
		{Op: Line, To: Point{right, bottom}},
		{Op: Line, To: Point{at.X, bottom}},
		{Op: Close},
	}
}

// Apply scales a length.
func (r Ratio) Apply(n Length) Length {
	if r.Of == 0 {
		return n
	}
	return Length(int64(n) * int64(r.To) / int64(r.Of))
}
