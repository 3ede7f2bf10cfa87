package source

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// A Game is a folder of games/, as far as every kind of game is alike. Its kind reads the rest.
type Game struct {
	ID        string
	Dir       string
	At        diag.Place // game.toml
	Kind      facts.Kind
	Name      diag.Text
	Number    diag.Text // by which the hobby's registers know it
	Announced int       // the first issue that prints it; Start unless it was announced sooner
	Start     int
	Fee       money.Cents
	GM        GuestGM
	Anonymous bool          // set by its kind: nobody is told who plays until it ends
	Turns     map[int]*Turn // by issue
	Faulty    bool          // its files could not all be read, so it cannot be played
	Warned    bool          // a turn file gets a warning, which would no longer be heard if the game were shelved
	// Shelved is set if the game is over and its files are as they were found to be. Its Turns are then unread.
	Shelved *Shelving

	// Follows is the game that this one runs beside, if its kind has one.
	Follows *Game
	// Orphan is the id of that game if there is no such folder. The rest of the files are then unread.
	// Only the seals can tell whether the id is a slip, or a game that was published and then deleted.
	Orphan diag.Text

	digest string // of game.toml
}

// A GuestGM is someone other than the publisher who runs a game. It is zero if there is none.
type GuestGM struct {
	Name    string
	Person  person.ID // empty if people.toml does not list them
	Contact diag.Text // where orders go; public, unlike people.toml
}

// A Turn is a turn file, as far as every kind of game is alike.
type Turn struct {
	At         diag.Place
	Issue      int
	Digest     string // of the file's text
	Headline   diag.Text
	Notes      diag.Text // markdown
	Report     diag.Text // markdown; set by a kind whose reports the GM writes
	Correction diag.Text // why the last result is worked out again
	Held       bool      // play = false: the letters stay on file
	// Decides says that the file calls for a new result, after which it is too late to correct the
	// one before. That is so unless it is Held, or its kind knows better.
	Decides bool
}

// Corrects reports whether there is a turn, and it declares a correction.
func (t *Turn) Corrects() bool { return t != nil && t.Correction.Value != "" }

// HasTurn reports whether the game has a turn file for an issue.
func (g *Game) HasTurn(issue int) bool { return g.Turns[issue] != nil }

// TurnsAfter lists, in order, the game's turns for the issues after one.
func (g *Game) TurnsAfter(issue int) (later []*Turn) {
	for _, number := range slices.Sorted(maps.Keys(g.Turns)) {
		if number > issue {
			later = append(later, g.Turns[number])
		}
	}
	return later
}

// Playable reports whether all of the game's files have been read, and are sound.
func (g *Game) Playable() bool { return !g.Faulty && g.Orphan.Value == "" }

// Game returns the game with an id, in any letter case, or nil.
func (z *Zine) Game(id string) *Game {
	for _, g := range z.Games {
		if strings.EqualFold(g.ID, strings.TrimSpace(id)) {
			return g
		}
	}
	return nil
}

// GameIDs lists the games' ids.
func (z *Zine) GameIDs() []string {
	ids := make([]string, len(z.Games))
	for i, g := range z.Games {
		ids[i] = g.ID
	}
	return ids
}

// WhyNotGameID says why a new game may not have an id, or gives nothing if it may.
func (z *Zine) WhyNotGameID(id string) string {
	if other := z.Game(id); other != nil {
		return fmt.Sprintf("there is a game %s already, and letter case does not count", other.Dir)
	}
	reserved := []string{string(ItemOpenings), string(itemGames), path.Base(VariantsDir), "index.html"}
	if slices.Contains(reserved, strings.ToLower(id)) {
		return fmt.Sprintf("a game may not have the id %q, which jikai uses for something else", id)
	}
	unseen := strings.TrimSpace(id) == "" || IsLitter(id)
	oneFolder := !strings.Contains(id, "/") && portable(id)
	if unseen || !oneFolder {
		return fmt.Sprintf("%q will not do for a game's id; use letters, digits and hyphens", id)
	}
	return ""
}
