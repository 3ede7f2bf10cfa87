// Package kind says what a kind of game must be able to do. The kinds themselves are in the
// packages beside this one, and package kinds lists them.
//
// A kind answers these questions, in the order in which a build asks them:
//
//	read my files                  Kind.Read, which gives a Runner
//	play a turn                    Runner.Play, which gives Facts
//	take up what was published     Runner.Adopt
//	compose my report              Facts.Compose
//	show the GM my mail            Review.Check and Review.Senders
//	write my next turn file        Review.WriteSlots
//	say which e-mail is mine       Review.Inbox
//	write to my players            Review.Awaited and Review.Receipt
//
// It is never asked whether a sealed turn can be checked, what a correction excuses, or what to do
// when a file has been lost. Package replay decides those once, for every kind.
package kind

import (
	"jikai/build/compose"
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A Kind is a sort of game, such as Diplomacy or a poll.
type Kind interface {
	About() About
	// Read reads one game's files, and logs their faults. If it logs any, the Runner is not used.
	// The zine has the runners of the games that were read before this one.
	Read(files *source.GameFiles, zine *Zine) Runner
	// NewFacts returns empty facts, for a seal's issue.json to be read into.
	NewFacts() Facts
	// Starter returns the game.toml that "jikai new" writes. It logs why, if the game cannot start.
	Starter(game NewGame, zine *Zine, log *diag.Log) ([]byte, error)
}

// About is what the rest of the program knows of a kind before it has read any game.
type About struct {
	Name facts.Kind // in game.toml and issue.json
	Word string     // after "jikai new"
	Help string     // what that word means, if it is not plain
	// HasVariant says that "jikai new" takes --variant.
	HasVariant bool
	// RunsBeside says that each game of this kind follows another, which its key "game" names.
	RunsBeside bool
}

// Facts are all that readers may know of a game in one issue. The methods that print a game belong
// to its facts and not to its Runner, so they have no secret within their reach.
type Facts = compose.Report
