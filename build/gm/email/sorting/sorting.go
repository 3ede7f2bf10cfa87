// Package sorting divides one letter among the games that it is for.
//
// A letter may hold orders for several games, trades, a ballot and press. It is sorted in three steps:
//
//  1. Its own headings cut it into sections, such as "Owl:" and "Press:" (sections.go). What comes before
//     the first heading is under the subject.
//  2. Each section of orders is tried against the sender's places, which are the seats that they hold and
//     the games that are open to all (orders.go). The game's kind says how well a passage fits.
//  3. Press goes to the game that is named, or else to the one that the orders above it were for (press.go),
//     unless it may hold something that is not for printing (private.go).
//
// Orders in the wrong game, or chat taken for press, would be printed. So wherever two answers are
// possible, the piece gets neither, and waits for the GM. No line is lost: each is in some piece's text or remarks.
package sorting

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/facts"
	"jikai/build/gm/email/message"
	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// MaxSections is the most sections that one letter is cut into.
const MaxSections = 100

// A Game is one that a letter may name.
type Game struct {
	ID, Name string
	Number   string     // in the hobby's registers
	Kind     facts.Kind // only ever compared with another game's
	Beside   string     // the id of the game that it runs beside, if any
	Open     bool       // it takes letters for this issue
	Inbox    kind.Inbox
}

// A Place is somewhere that one person's words can be filed.
type Place struct {
	Game   *Game
	Writer *kind.Writer // blank for a guest's press
}

// isOwn reports whether the place is the sender's alone, as a seat is and a poll is not.
func (p Place) isOwn() bool { return p.Writer.Person != "" }

// A Piece is the part of a letter that goes to one place.
type Piece struct {
	Place // zero if it cannot be placed
	Press bool
	Text  string
	// Remarks are lines that the game should not read, such as a heading, or the signature under press.
	Remarks []string
	Why     string // it cannot be placed
}

// An Office sorts letters among one zine's games.
type Office struct {
	games []*Game
	index index
	gm    []string // the words of the GM's name
}

// NewOffice takes every game of the zine, so that a heading is known for one even if its game is over.
func NewOffice(games []*Game, gmName string) *Office {
	return &Office{games: games, index: indexOf(games), gm: wordsOf(gmName)}
}

// Places lists where someone's letters may go.
func (o *Office) Places(id person.ID) (places []Place) {
	for _, g := range o.games {
		for i := range g.Inbox.Writers {
			w := &g.Inbox.Writers[i]
			if g.Open && (w.Person == id || w.Person == "") {
				places = append(places, Place{Game: g, Writer: w})
			}
		}
	}
	return places
}

// A sorter sorts one letter.
type sorter struct {
	*Office
	sender  *person.Person
	places  []Place
	writers map[string]string // the names of the sender's powers and companies, by their words

	subject mention

	pieces  []*Piece
	chat    []section // under no heading, and like no game's letter
	remarks []string  // waiting for the next piece
	recent  []Place   // where the letter has been writing to since its last press
	pressAt Place     // where that went
}

func (o *Office) sorterFor(sender *person.Person) *sorter {
	s := &sorter{Office: o, sender: sender, places: o.Places(sender.ID), writers: map[string]string{}}
	for _, p := range s.places {
		if p.Writer.Name != "" {
			s.writers[strings.Join(wordsOf(p.Writer.Name), " ")] = p.Writer.Name
		}
	}
	return s
}

// Direct finds the one place that the GM means by words such as "owl" or "owl press". It does not look at the letter.
func (o *Office) Direct(words string, sender *person.Person) Piece {
	s := o.sorterFor(sender)
	sec, plain := s.plainSubject(words)
	if !plain {
		sec, plain = s.plainSubject(words + " orders")
	}
	if !plain {
		sec.about = s.mentionIn(words)
		sec.press = sec.about.press
	}
	named := s.placesNamed(sec.about)
	switch {
	case sec.about.other || !sec.about.namesAny():
		return Piece{Why: fmt.Sprintf("%q is not the id of a game", words)}
	case sec.press:
		place, why := s.namedPressPlace(sec.about)
		return Piece{Place: place, Press: true, Why: why}
	case len(named) == 0:
		return Piece{Why: s.whyNot(sec.about)}
	case len(named) > 1:
		return Piece{Why: "it could be for " + either(named)}
	}
	return Piece{Place: named[0]}
}

// Sort divides a letter. It always gives at least one piece.
func (o *Office) Sort(m *message.Message, sender *person.Person) []Piece {
	s := o.sorterFor(sender)

	sections := s.sectionsOf(m)
	if len(sections) > MaxSections {
		return []Piece{{Text: m.AllText(), Why: fmt.Sprintf("it has more than %d sections, which is the limit", MaxSections)}}
	}
	for _, section := range sections {
		s.remarks = append(s.remarks, section.headings...)
		if section.press {
			s.sortPress(section)
		} else {
			s.sortOrders(section)
		}
	}
	s.sortChat()
	if len(m.Unread) > 0 {
		s.hold(nil, "open it in your mail program: jikai cannot read its attachment %s", diag.Series(m.Unread, "or"))
	}
	if len(s.pieces) == 0 {
		s.hold(nil, "it has no words")
	}
	last := s.pieces[len(s.pieces)-1]
	last.Remarks = append(last.Remarks, s.remarks...)

	pieces := make([]Piece, len(s.pieces))
	for i, p := range s.pieces {
		pieces[i] = *p
	}
	return pieces
}

// add starts a piece, and gives it the remarks that are waiting.
func (s *sorter) add(p *Piece) *Piece {
	p.Remarks = append(s.remarks, p.Remarks...)
	s.remarks = nil
	s.pieces = append(s.pieces, p)
	return p
}

// file adds lines to the orders for a place. One letter is one set of orders, however many sections it has.
func (s *sorter) file(p Place, lines lines) {
	s.visit(p)
	i := slices.IndexFunc(s.pieces, func(piece *Piece) bool { return piece.Place == p && !piece.Press })
	if i < 0 {
		s.add(&Piece{Place: p, Text: lines.String()})
		return
	}
	s.pieces[i].Text += "\n" + lines.String()
	s.pieces[i].Remarks = append(s.pieces[i].Remarks, s.remarks...)
	s.remarks = nil
}

// fileChat adds chat to the orders for a place, above them if that is where it was written.
func (s *sorter) fileChat(p Place, chat section) {
	i := slices.IndexFunc(s.pieces, func(piece *Piece) bool { return piece.Place == p && !piece.Press })
	if i < 0 || !chat.leading {
		s.file(p, chat.lines)
		return
	}
	s.pieces[i].Text = chat.lines.String() + "\n" + s.pieces[i].Text
}

// visit notes that the letter has turned to a place.
func (s *sorter) visit(p Place) {
	if !slices.Contains(s.recent, p) {
		s.recent = append(s.recent, p)
	}
}

// hold leaves lines for the GM to place.
func (s *sorter) hold(lines lines, format string, args ...any) *Piece {
	return s.add(&Piece{Text: lines.String(), Why: fmt.Sprintf(format, args...)})
}

// placesNamed gives those of the sender's places that a heading could mean.
func (s *sorter) placesNamed(m mention) []Place {
	return keep(s.places, m.covers)
}

func keep[T any](all []T, wanted func(T) bool) (kept []T) {
	for _, item := range all {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// String gives "Owl (France)".
func (p Place) String() string {
	if p.Writer.Name == "" {
		return p.Game.Name
	}
	return p.Game.Name + " (" + p.Writer.Name + ")"
}

func either(places []Place) string {
	names := make([]string, len(places))
	for i, p := range places {
		names[i] = p.String()
	}
	return diag.Series(names, "or")
}

// whyNot explains a heading that names none of the sender's places.
func (s *sorter) whyNot(m mention) string {
	if len(m.games) != 1 || len(m.kinds) > 0 || len(m.writers) > 0 {
		return "its heading fits no part that " + s.sender.Name + " has in any game"
	}
	if g := m.games[0]; !g.Open {
		return g.Name + " takes no letters for this issue"
	}
	return s.sender.Name + " has no part in " + m.games[0].Name
}
