package sorting

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/lazy"
)

// A mention is what a heading, a subject or a file's name speaks of.
type mention struct {
	games   []*Game  // by id, name or number
	kinds   []*Game  // by a word for their kind, such as "bourse"
	writers []string // the writer's own powers and companies
	press   bool
	orders  bool     // it has a word such as "orders" or "moves"
	season  []string // words that the game's own reader needs: "Spring", "1902", "builds"
	other   bool     // it has words that no heading would have
}

func (m mention) namesGame() bool { return len(m.games) > 0 || len(m.kinds) > 0 }
func (m mention) namesAny() bool  { return m.namesGame() || len(m.writers) > 0 }

// covers reports whether a place is all that is named. "Owl Bourse" is the Bourse that runs beside Owl.
func (m mention) covers(p Place) bool {
	if len(m.kinds) > 0 && !slices.Contains(m.kinds, p.Game) {
		return false
	}
	if len(m.writers) > 0 && !slices.Contains(m.writers, p.Writer.Name) {
		return false
	}
	named := func(g *Game) bool { return g == p.Game || len(m.kinds) > 0 && g.ID == p.Game.Beside }
	return len(m.games) == 0 || slices.ContainsFunc(m.games, named)
}

var (
	orderWords  = strings.Fields("orders order moves move")
	seasonWords = strings.Fields("spring summer fall autumn winter retreat retreats build builds removal removals adjustments")
	smallWords  = strings.Fields(`my the a some for in of to as and now here heres are is also finally next ps p s re game
		issue new revised final preliminary provisional release releases`)
	year = lazy.Compile(`^[sfaw]?(?:\d\d|\d{4})[mrab]?$`) // "1902" or "S02"
)

// wordsOf gives a text's words in small letters, without accents or punctuation.
func wordsOf(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsMark(r) || r == '\'' || r == '’':
			return -1
		}
		return ' '
	}, norm.NFD.String(text)))
}

// longestName is the most words in a name that is looked for.
const longestName = 10

// An index finds games by their names, which are spelt as wordsOf gives them, with spaces between.
type index struct{ games, kinds map[string][]*Game }

func indexOf(games []*Game) index {
	x := index{games: map[string][]*Game{}, kinds: map[string][]*Game{}}
	for _, g := range games {
		for _, name := range []string{g.ID, g.Name, g.Number} {
			key := strings.TrimPrefix(strings.Join(wordsOf(name), " "), "the ")
			if key != "" && !slices.Contains(x.games[key], g) {
				x.games[key] = append(x.games[key], g)
			}
		}
		for _, word := range g.Inbox.Words {
			x.kinds[word] = append(x.kinds[word], g)
		}
	}
	return x
}

// mentionIn reads a line for the names of games, and of the writer's own parts in them.
func (s *sorter) mentionIn(line string) (m mention) {
	words := wordsOf(line)
	for i := 0; i < len(words); {
		if length := s.nameAt(words[i:], &m); length > 0 {
			i += length
			continue
		}
		word := words[i]
		afterIssue := i > 0 && words[i-1] == "issue"
		isRank := i == 0 && len(word) == 2 // as in "12. Owl"
		switch {
		case word == "press":
			m.press = true
		case slices.Contains(orderWords, word):
			m.orders = true
		case afterIssue && unicode.IsDigit(rune(word[0])):
		case slices.Contains(seasonWords, word), year.MatchString(word) && !isRank:
			m.season = append(m.season, word)
		case !slices.Contains(smallWords, word):
			m.other = true
		}
		i++
	}
	return m
}

// nameAt notes the longest name with which words begin, and returns its length.
func (s *sorter) nameAt(words []string, m *mention) int {
	for length := min(len(words), longestName); length > 0; length-- {
		name := strings.Join(words[:length], " ")
		// A Bourse whose id is "bourse" must not hide another that the writer is in.
		switch {
		case s.index.kinds[name] != nil:
			m.kinds = append(m.kinds, s.index.kinds[name]...)
		case s.index.games[name] != nil:
			m.games = append(m.games, s.index.games[name]...)
		case s.writers[name] != "":
			m.writers = append(m.writers, s.writers[name])
		default:
			continue
		}
		return length
	}
	return 0
}
