// Package game runs a game of Diplomacy by post. Package judge rules on one phase of the board, and
// package seats keeps track of the people. This package joins them by the houserules: whose orders
// count, which phases one deadline covers, and how the game ends.
//
// A Diplomacy year has five phases: Spring moves and their retreats, Fall moves and their retreats,
// and Winter adjustments (builds and removals). Supply centres change hands after the Fall, in the
// "count". Post is slow, so one deadline usually covers several phases; see Calendar. Everything played
// for one deadline is a turn, and each issue of the zine reports at most one turn of a game.
//
// Game.Play takes a game through one issue. The work is done by a round, in this order:
//
//	inbox.go    sorts the letters by power, and picks those that count
//	turn.go     plays the phases that the calendar gives to the deadline
//	orders.go   reads the letters for each of those phases
//	vote.go     counts the votes on draws and concessions
//	printed.go  follows an old zine's own rulings, where the GM asks for that
//	settle.go   records who missed, and keeps on file the letters that are still needed
//	report.go   says what the issue prints
//
// Two things reach back. A correction plays the last turn again (correction.go), and a published issue
// overrides what the files now say (adopt.go).
package game
