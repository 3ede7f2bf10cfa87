package sorting

import (
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/base/lazy"
)

// claims gives the places to which a text is at least so like.
func (s *sorter) claims(places []Place, text string, least kind.Likeness) []Place {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return keep(places, func(p Place) bool { return p.Writer.Likeness != nil && p.Writer.Likeness(text) >= least })
}

// A passage is a paragraph or a line, with the places that it fits.
type passage struct {
	lines lines
	fits  []Place
	stray []Place // other games, which a few of its orders fit better
}

// passagesOf judges a section by paragraphs, and by lines where orders and trades share a paragraph.
func (s *sorter) passagesOf(all lines) (passages []passage) {
	for _, paragraph := range all.paragraphs() {
		fits := s.claims(s.places, paragraph.own(), kind.Fits)
		mixed := slices.ContainsFunc(fits, func(p Place) bool { return p.Game.Kind != fits[0].Game.Kind })
		if !mixed {
			passages = append(passages, passage{lines: paragraph, fits: fits, stray: s.straysIn(paragraph, fits)})
			continue
		}
		for i := range paragraph {
			line := paragraph[i : i+1]
			passages = append(passages, passage{lines: line, fits: s.claims(fits, line.own(), kind.Fits)})
		}
	}
	return passages
}

// straysIn looks for orders to another of the writer's games, in a paragraph that is mostly for one.
// Left there, they would be missed in their own game, and printed as void in this one. If their own is
// anonymous, that would tell everyone which power the writer plays in it.
func (s *sorter) straysIn(paragraph lines, fits []Place) []Place {
	others := keep(s.places, func(p Place) bool {
		return len(fits) > 0 && p.Game.Kind == fits[0].Game.Kind && !slices.Contains(fits, p)
	})
	if len(others) == 0 {
		return nil
	}
	for phrase := range strings.FieldsFuncSeq(paragraph.own(), func(r rune) bool { return strings.ContainsRune("\n,;", r) }) {
		stray := s.claims(others, phrase, kind.Fits)
		if len(stray) > 0 && len(s.claims(fits, phrase, kind.Fits)) == 0 {
			return stray
		}
	}
	return nil
}

// A run is passages that go to one place, or that wait for one reason.
type run struct {
	lines lines
	place Place
	why   string
}

func (r run) decided() bool { return r.place.Game != nil || r.why != "" }

// sortOrders places a section that is not press.
func (s *sorter) sortOrders(sec section) {
	if sec.doubt != "" {
		s.hold(sec.lines, "%s", sec.doubt)
		return
	}
	named := s.placesNamed(sec.about) // all of them, if nothing is named
	var home Place                    // where the heading says that the section goes
	if sec.about.namesAny() && len(named) == 1 {
		home = named[0]
	}
	if !slices.ContainsFunc(sec.lines, isNew) {
		s.sortEmpty(sec, home)
		return
	}
	if sec.about.namesAny() && len(named) == 0 {
		s.hold(sec.lines, "%s", s.whyNot(sec.about))
		s.visit(Place{})
		return
	}
	runs := s.runsOf(sec, named, home)
	if !runs[0].decided() {
		runs[0].place, runs[0].why = s.byFormAlone(sec, named, home)
	}
	for _, r := range runs {
		switch {
		case r.place.Game != nil:
			s.file(r.place, r.lines)
		case r.why != "":
			s.hold(r.lines, "%s", r.why)
			s.visit(Place{})
		default:
			sec.leading = len(s.pieces) == 0
			s.chat = append(s.chat, sec)
		}
	}
}

// sortEmpty deals with a heading that has nothing new under it. It may yet say what the press below is for.
func (s *sorter) sortEmpty(sec section, home Place) {
	if sec.headed && home.Game != nil {
		s.recent = []Place{home}
	}
	if len(sec.lines.trimmed()) > 0 {
		s.chat = append(s.chat, section{lines: sec.lines})
	}
}

// runsOf gives each passage that fits some place to that place, with the lines after it that fit none.
// If no passage fits anywhere, there is one run, and it is undecided.
func (s *sorter) runsOf(sec section, named []Place, home Place) []run {
	runs := []run{{}}
	for _, p := range s.passagesOf(sec.lines) {
		last := &runs[len(runs)-1]
		next := decide(p.fits, named, home)
		if next.place.Game != nil && len(p.stray) > 0 {
			next = run{why: "most of it is for " + next.place.String() + ", but some reads like a letter to " + either(p.stray)}
		}
		switch {
		case !next.decided(), next.place == last.place && next.why == last.why:
			last.lines = append(last.lines, p.lines...)
		case !last.decided() && !s.belongsAt(home, last.lines):
			last.lines = append(last.lines, p.lines...)
			last.place, last.why = next.place, next.why
		default:
			if !last.decided() {
				last.place = home
			}
			next.lines = slices.Clone(p.lines)
			runs = append(runs, next)
		}
	}
	// Half of a set of orders is worse than none, since it would take the place of a whole one.
	doubt := slices.IndexFunc(runs, func(r run) bool { return r.why != "" })
	if doubt >= 0 && len(runs) > 1 {
		return []run{{lines: sec.lines, why: runs[doubt].why}}
	}
	return runs
}

// belongsAt reports whether lines that fit nowhere may still be the letter to the game that is named above them.
func (s *sorter) belongsAt(home Place, ls lines) bool {
	if home.Game == nil || !slices.ContainsFunc(ls, isNew) {
		return false
	}
	return home.Writer.Likeness == nil || home.Writer.Likeness(ls.own()) >= kind.Like
}

// decide chooses among the places that a passage fits.
func decide(fits, named []Place, home Place) run {
	if both := keep(fits, func(p Place) bool { return slices.Contains(named, p) }); len(both) > 0 {
		fits = both
	}
	switch {
	case len(fits) == 0:
		return run{}
	case len(fits) > 1:
		return run{why: "it could be for " + either(fits)}
	case slices.Contains(named, fits[0]):
		return run{place: fits[0]}
	case home.Game != nil && home.Writer.Likeness == nil && home.Game.Kind != fits[0].Game.Kind:
		return run{why: "it is headed " + home.String() + ", but reads like a letter to " + fits[0].String()}
	}
	// Trades under the heading of a game of Diplomacy are plainly trades. Moves for another board are a muddle.
	if rivals := keep(named, func(p Place) bool { return p.Game.Kind == fits[0].Game.Kind }); len(rivals) > 0 {
		return run{why: "it is headed " + either(rivals) + ", but reads like a letter to " + fits[0].String()}
	}
	return run{place: fits[0]}
}

// byFormAlone places a section in which nothing fits any game's own units, currencies or candidates.
// It gives neither a place nor a reason for what is only chat.
func (s *sorter) byFormAlone(sec section, named []Place, home Place) (_ Place, why string) {
	text := sec.lines.own()
	if home.Game != nil {
		isLike := len(s.claims(named, text, kind.Like)) > 0
		unread := home.Writer.Likeness == nil
		meantForIt := home.Game.Inbox.TakesChat && (sec.headed || unread)
		switch {
		case isLike || meantForIt:
			return home, ""
		case sec.headed:
			return Place{}, "it is headed " + home.String() + ", but has nothing that jikai can read for that"
		}
		return Place{}, ""
	}
	seats := keep(named, Place.isOwn)
	like := s.claims(seats, text, kind.Like)
	unread := keep(seats, func(p Place) bool { return p.Writer.Likeness == nil })
	switch possible := slices.Concat(like, unread); {
	case len(like) == 1 && len(possible) == 1:
		return like[0], ""
	case len(like) > 0:
		return Place{}, "it could be for " + either(possible)
	case sec.headed:
		return Place{}, "it could be for " + either(named)
	}
	return Place{}, ""
}

// asks finds the words of a request that matters to a game, and so must reach the right one.
var asks = lazy.Compile(`(?i)\b(?:vot(?:e|es|ing)|draw|resign\w*|propos\w+|conce(?:de|ssion)|separat\w+)\b`)

// sortChat places what has no heading and no orders, once the rest of the letter has been placed.
func (s *sorter) sortChat() {
	for _, sec := range s.chat {
		text := sec.lines.own()
		hosts := keep(s.pieces, func(p *Piece) bool { return p.Game != nil && !p.Press && p.Game.Inbox.TakesChat })
		named := s.placesNamed(sec.about)
		bySubject := sec.about.namesAny() && len(named) == 1 && named[0].Game.Inbox.TakesChat
		seats := keep(s.places, func(p Place) bool { return p.Game.Inbox.TakesChat })
		onlyGame := len(seats) == 1 && seats[0].Writer.Likeness != nil // whose reader will see a vote or a resignation
		switch {
		case len(s.pieces) > 0 && isCourtesy(sec.lines):
			s.pieces[0].Remarks = append(s.pieces[0].Remarks, sec.lines.remarks()...)
		case bySubject:
			s.fileChat(named[0], sec)
		case onlyGame && asks.MatchString(text):
			s.fileChat(seats[0], sec)
		case len(hosts) > 0 && !asks.MatchString(text):
			s.fileChat(hosts[0].Place, sec)
		case !slices.ContainsFunc(s.places, Place.isOwn):
			s.hold(sec.lines, "%s has no part in any game", s.sender.Name)
		case !slices.ContainsFunc(sec.lines, isNew):
			s.hold(sec.lines, "it has only quoted or forwarded words")
		default:
			s.hold(sec.lines, "it has no orders that jikai can see")
		}
	}
}

// isCourtesy reports whether lines only greet the GM or say what is to come, as "Hi Bob, / Some press for you." does.
func isCourtesy(ls lines) bool {
	const mostGreeting, mostIntroduction = 3, 12 // words
	for _, l := range keep(ls, isNew) {
		words := wordsOf(l.Text)
		greets := len(words) <= mostGreeting && slices.ContainsFunc(words, isGreeting)
		introduces := len(words) <= mostIntroduction && slices.ContainsFunc(words, isIntroduction)
		if strings.Contains(l.Text, "?") || asks.MatchString(l.Text) {
			return false
		}
		if len(words) > 0 && !greets && !introduces {
			return false
		}
	}
	return true
}

func isGreeting(word string) bool {
	return slices.Contains([]string{"dear", "hi", "hello", "hey", "hiya", "greetings", "morning", "evening", "thanks", "cheers"}, word)
}

func isIntroduction(word string) bool {
	return slices.Contains([]string{"here", "heres", "herewith", "attached", "enclosed", "below", "follows", "follow"}, word)
}
