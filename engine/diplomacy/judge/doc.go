// Package judge adjudicates one phase of Diplomacy: which orders are legal, what happens, and why.
//
// # The game in brief
//
// Each province holds at most one unit, an army or a fleet. All players order at once. A unit may hold,
// move to a neighbouring province, or support another unit's hold or move. A fleet at sea may convoy: a
// chain of such fleets carries an army from one coast to another.
//
// Every unit has a strength of one, and each support adds one. A move succeeds only if it is stronger
// than the unit in its way and than every other move to the same province. Equal moves bounce, and a
// province that they leave empty is a standoff. A unit that is driven out is dislodged, and must
// retreat or disband in the next phase. A support is cut if the supporter is attacked. Once a year, in
// Winter, each power builds or removes units until it has as many as it owns supply centres.
//
// # How a phase is played
//
// Adjudicate first checks each order alone against the position (check.go), filling in whatever the
// player left out. An illegal order gets a Reason and takes no further part. Retreats (retreats.go) and
// Winters (adjustments.go) are then simple. The moves are not, since orders depend on each other:
//
//   - movement.go ties each support, convoy and attack to the unit or province that it concerns.
//   - solve.go decides which moves, convoys and supports succeed. It opens with an account of the method.
//   - strength.go holds the rules that those decisions apply.
//   - outcome.go moves the units, and explain.go gives each failed order its Reason.
//
// Three special rules, which a variant may switch on, have files of their own: offboard.go,
// fastmoves.go and armyfleets.go.
package judge
