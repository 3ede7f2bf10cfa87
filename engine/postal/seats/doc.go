// Package seats runs the side of a postal game that has nothing to do with its board: who plays,
// who is asked to step in for a player who falls silent, whose press is printed, and when the next
// deadline is. Diplomacy builds on it. So does Manual, a game that the GM adjudicates by hand.
//
// Some words of the hobby:
//
//   - A seat is one side in a game, such as France. Its printed name is a Power.
//   - NMR, "no moves received", is a missed deadline.
//   - A standby is a volunteer who is called after an NMR to send orders for the next deadline, and
//     who takes over the seat if its holder misses again.
//   - A seat is in civil disorder when it needs a standby and none can be found.
//   - Press is what players write for publication beside the game's report.
//
// A State is a game between two issues. For each issue, the kind of game opens a Round on the State
// and calls its steps in this order:
//
//	Begin          starts the game if its issue has come
//	Reseat         makes the GM's changes of player
//	Admit          decides, for each letter, whether it may count
//	HeardFrom/Miss records who wrote, once the orders have been played
//	Resign         accepts resignations
//	EndByGM        ends the game if the turn file says so
//	CallStandbys   finds a standby for each seat that needs one
//	Close          sets the next deadline
//
// The Round then gives three views of the result: a Seating for the readers, a Review for the GM, and
// a Standing for the rest of the program. If the issue has been published, Adopt comes first.
package seats
