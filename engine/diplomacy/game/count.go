package game

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// A Count is the centre chart that follows a Fall. Provinces are given by their codes.
type Count struct {
	Year int `json:"year"`
	// Provisional is set while retreats are pending. The chart is then as if all those units disbanded.
	Provisional bool     `json:"provisional,omitempty"`
	Holdings    []Estate `json:"powers"`
	Neutral     []string `json:"neutral,omitempty"`
	Doubts      []Doubt  `json:"doubts,omitempty"`
}

// An Estate is one power's line in a Count.
type Estate struct {
	Power    string   `json:"power"`
	Centers  []string `json:"centers"`
	Gained   []string `json:"gained,omitempty"`
	Lost     []string `json:"lost,omitempty"`
	Builds   int      `json:"builds,omitempty"`
	Unusable int      `json:"unusable,omitempty"` // builds for which no home centre is open
	Removals int      `json:"removals,omitempty"`
	OffBoard int      `json:"off_board,omitempty"` // units that may come back as the other kind
}

// A Doubt is a pending retreat that could take one of some centres.
type Doubt struct {
	Power   string   `json:"power"`
	Unit    string   `json:"unit"`
	Centers []string `json:"centers"`
}

// A Tally is how many centres each power owned at the end of a year.
type Tally struct {
	Year    int            `json:"year"`
	Centers map[string]int `json:"centers"`
}

func tally(year int, p *board.Position) Tally {
	t := Tally{year, map[string]int{}}
	for power := range p.Variant.Powers() {
		t.Centers[p.Variant.Nation(power).Name] = len(p.Centers(power))
	}
	return t
}

// withTally returns the history with t as its last year.
func withTally(history []Tally, t Tally) []Tally {
	keep := len(history)
	for keep > 0 && history[keep-1].Year >= t.Year {
		keep--
	}
	return append(history[:keep:keep], t)
}

// lastCount gives the tally of the centres that p shows, which are last year's until the Fall is over.
func lastCount(p *board.Position) Tally {
	if p.Counted() {
		return tally(p.Phase.Year, p)
	}
	return tally(p.Phase.Year-1, p)
}

func awaitsFallRetreats(p *board.Position) bool {
	return p.Phase.Stage == board.FallRetreats && len(p.Dislodged) > 0
}

// count draws the chart. Before has the old owners, and after is the position once the Fall moves or retreats are played.
func count(before, after *board.Position) *Count {
	v := after.Variant
	c := &Count{Year: after.Phase.Year, Provisional: awaitsFallRetreats(after)}
	winter := after
	if after.Phase.Stage == board.FallRetreats {
		winter = after.Clone()
		winter.Phase.Stage = board.Winter
	}
	if c.Provisional {
		winter = judge.Provisional(after)
	}
	for power := range v.Powers() {
		had, has := before.Centers(power), winter.Centers(power)
		if len(had)+len(has)+winter.UnitCount(power) == 0 {
			continue
		}
		due := judge.AdjustmentsDue(winter, power)
		c.Holdings = append(c.Holdings, Estate{Power: v.Nation(power).Name,
			Centers: append([]string{}, codes(v, has)...), Gained: codes(v, without(has, had)), Lost: codes(v, without(had, has)),
			Builds: due.Builds, Unusable: due.Unusable, Removals: due.Removals, OffBoard: len(due.OffBoard)})
	}
	c.Neutral = codes(v, winter.Centers(board.Nobody))
	for _, d := range after.Dislodged {
		if prizes := prizes(d, winter); len(prizes) > 0 {
			c.Doubts = append(c.Doubts, Doubt{v.Nation(d.Power).Name, v.UnitText(d.Unit, board.Codes), codes(v, prizes)})
		}
	}
	return c
}

// prizes lists the centres that a dislodged unit could take by retreating.
func prizes(d board.Dislodged, provisional *board.Position) (centers []board.Province) {
	for _, to := range d.Options {
		if provisional.IsCenter(to.Province) && provisional.Owner(to.Province) != d.Power {
			centers = append(centers, to.Province)
		}
	}
	return slices.Compact(centers)
}

func without(all, some []board.Province) []board.Province {
	return slices.DeleteFunc(slices.Clone(all), func(p board.Province) bool { return slices.Contains(some, p) })
}

func codes(v *board.Variant, provinces []board.Province) (list []string) {
	for _, p := range provinces {
		list = append(list, v.Space(p).Code)
	}
	return list
}
