// Package interpret settles what a letter orders in each phase.
//
// Package order has already split the letter into statements, without looking at the position. One
// letter may hold orders for several phases, such as a retreat, a build and the next season's moves.
// So a Set is offered each phase in turn, and for each it does four things.
//
//  1. It claims the statements that belong to the phase, by their verbs and headings (claims.go),
//     and by whether they stand in a list of orders or among chat (trust.go).
//  2. It drops those under a condition that is false, given what has been played (conditions.go).
//  3. It tries each meaning of a statement's names, and takes the closest that is legal (resolve.go).
//     With none, or with two that are equally close, the order is void (reason.go).
//  4. It drops doubtful and spare orders that are not needed (reader.go), and warns the GM of guesses.
//
// What is left are Entries, which are published. A statement that no phase takes stays private.
// Before the deadline, a Preview shows the writer and the GM how all of them are read (preview.go).
package interpret
