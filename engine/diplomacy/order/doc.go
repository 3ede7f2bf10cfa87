// Package order reads orders and conditions from a player's letter, and writes orders as text.
//
// An order tells one unit what to do: "A Par-Bur" moves the army in Paris to Burgundy, and
// "A Mar S A Par-Bur" has the army in Marseilles support that move. Players write orders in many
// styles, misspell them, put them under conditions, and surround them with chat that must stay private.
//
// # How a letter is read
//
// The parser knows the map but not the position. So it does not decide what an order means; it lists
// what the words could mean, and package interpret picks the meaning that is legal. There are four steps.
//
//  1. Package letter sets old text aside, and lines that a mail program broke are joined (wrapped.go).
//  2. The text is split into tokens (token.go). The Lexicon gives each word its sense: its role in the
//     grammar, and the provinces or power that it names. One word may have both.
//  3. The GM's rulings replace the tokens that they rule on (rulings.go).
//  4. Each line is read from left to right (parser.go). At each point the parser tries an order
//     (statement.go), a separator, a condition (branch.go), a heading (heading.go) and a power's name.
//     What is none of these is words left over from an order (leftover.go), or else chat (chat.go).
//
// The result is a Script: a Statement for each order, with its place in the letter, the heading and
// conditions over it, the list that it stands in (lists.go), and how sure we are that it is an order at all.
//
// # Why it is written by hand
//
// No grammar separates "A den of thieves" from "A Den H", so the parser is recursive descent with
// backtracking, and looks at what follows a phrase before it accepts it. Its methods share one rule:
// a method named for a phrase reads that phrase and reports true, or reports false and consumes nothing.
// A method that only asks, such as unitAt or endsOrder, never consumes.
//
// Only a Statement's span is ever published. A span that is too long leaks a player's private words,
// so the parser prefers to stop early and leave the rest as chat for the GM.
package order
