package letter

import "slices"

// Edition numbers the way in which letters are read, in every kind of game. Publishing records it.
// Raise it in any release that reads some letter differently, or chooses differently between two,
// so that verify does not take the difference for an edit. The first release was edition 1.
const Edition = 2

// TimesMayDecide reports whether the first edition may have weighed one sender's letters otherwise.
// It ignored a time in a date, and the time of arrival of a letter that had a date.
func TimesMayDecide(letters []Letter) bool {
	return slices.ContainsFunc(letters, func(l Letter) bool {
		if len(letters) == 1 {
			return l.Phoned && l.Date.Timed // it may have come after noon
		}
		return l.Date.Timed || l.Received.Timed
	})
}
