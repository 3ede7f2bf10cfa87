package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// LastYear is the latest year that a phase may name.
const LastYear = 9999

// A Stage is one of the five phases of a year.
type Stage uint8

const (
	SpringMoves Stage = iota
	SpringRetreats
	FallMoves
	FallRetreats
	Winter
)

// A PhaseKind is the sort of orders that a phase takes.
type PhaseKind uint8

const (
	Movement PhaseKind = iota
	Retreats
	Adjustments
)

// A Phase is a stage of a year. As text and in JSON it is a code such as "S1901M".
type Phase struct {
	Year  int
	Stage Stage
}

// Kind gives the sort of orders that p takes.
func (p Phase) Kind() PhaseKind {
	return [...]PhaseKind{Movement, Retreats, Movement, Retreats, Adjustments}[p.Stage]
}

// Next gives the phase that follows, whether or not it has anything to order.
func (p Phase) Next() Phase {
	if p.Stage == Winter {
		return Phase{p.Year + 1, SpringMoves}
	}
	return Phase{p.Year, p.Stage + 1}
}

// Compare orders phases in time.
func (p Phase) Compare(q Phase) int {
	return cmp.Or(cmp.Compare(p.Year, q.Year), cmp.Compare(p.Stage, q.Stage))
}

// String gives the code: "F1901R".
func (p Phase) String() string {
	season := [...]string{"S", "S", "F", "F", "W"}[p.Stage]
	kind := [...]string{Movement: "M", Retreats: "R", Adjustments: "A"}[p.Kind()]
	return season + strconv.Itoa(p.Year) + kind
}

// Season gives the season and year, which a retreat shares with its moves: "Fall 1901".
func (p Phase) Season() string {
	return [...]string{"Spring ", "Spring ", "Fall ", "Fall ", "Winter "}[p.Stage] + strconv.Itoa(p.Year)
}

// Name gives the phase in words: "Fall 1901", "Fall 1901 retreats" or "Winter 1901".
func (p Phase) Name() string {
	if p.Kind() == Retreats {
		return p.Season() + " retreats"
	}
	return p.Season()
}

// MarshalText writes the code.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what ParsePhase reads.
func (p *Phase) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePhase(string(text))
	return err
}

// splitPhase folds text and cuts it at its year. All three are empty if there is none, or it is too long.
func splitPhase(text string) (season, year, kind string) {
	const digits, longestYear = "0123456789", 4
	text = fold(text)
	start := strings.IndexAny(text, digits)
	if start < 0 {
		return "", "", ""
	}
	kind = strings.TrimLeft(text[start:], digits)
	year = text[start : len(text)-len(kind)]
	if len(year) > longestYear {
		return "", "", ""
	}
	return text[:start], year, kind
}

// ParsePhase reads a code such as "F1904R", or words such as "Fall 1904" and "Fall 1904 retreats".
// Autumn is the British word for Fall. Summer is the hobby's name for the Spring retreats.
func ParsePhase(text string) (Phase, error) {
	season, digits, kind := splitPhase(text)
	year, _ := strconv.Atoi(digits)
	if stage, ok := stageNamed(season, kind); ok && year > 0 {
		return Phase{year, stage}, nil
	}
	return Phase{}, fmt.Errorf("%q is not a season; write it like \"Fall 1904\", \"Fall 1904 retreats\" or \"F1904M\"", text)
}

// SaysAutumn reports whether text is the word Autumn and a year, and no more. ParsePhase takes that for the
// Fall moves, as the British do. But to Americans it is the Fall retreats, as it was to the first release.
func SaysAutumn(text string) bool {
	season, _, kind := splitPhase(text)
	return season == "autumn" && kind == ""
}

// ParsePhase also reads a year of two digits, as in "Autumn '04", as the first such year of a game.
func (v *Variant) ParsePhase(text string) (Phase, error) {
	p, err := ParsePhase(text)
	if err == nil && p.Year < 100 && v.FirstYear >= 100 {
		p.Year = v.FirstYear + (p.Year-v.FirstYear%100+100)%100
	}
	return p, err
}

func stageNamed(season, kind string) (Stage, bool) {
	kind = strings.TrimSuffix(kind, "s")
	moves := kind == "m" || kind == "move" || kind == "movement"
	retreats := kind == "r" || kind == "retreat"
	var stage Stage
	switch season {
	case "s", "spring", "summer":
		stage = SpringMoves
	case "f", "fall", "a", "autumn":
		stage = FallMoves
	case "w", "winter":
		return Winter, slices.Contains([]string{"", "a", "adjustment", "build"}, kind)
	default:
		return 0, false
	}
	if retreats || kind == "" && season == "summer" {
		return stage + 1, true
	}
	return stage, moves || kind == ""
}
