package replay

// openings sets the openings and standby lists.
func (r *replay) openings(s *sitting) {}
