package game

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/seats"
)

// A Count is the centre chart that follows a Fall. Provinces are given by their codes.
type Count struct {
	Year int `json:"year"`
	// Provisional is set while retreats are pending. The chart is then as if all those units disbanded.
	Provisional bool      `json:"provisional,omitempty"`
	Holdings    []Holding `json:"powers"`
	Neutral     []string  `json:"neutral,omitempty"`
	Doubts      []Doubt   `json:"doubts,omitempty"`
}

// A Holding is one power's line in a Count.
type Holding struct {
	Power    seats.Power `json:"power"`
	Centers  []string    `json:"centers"`
	Gained   []string    `json:"gained,omitempty"`
	Lost     []string    `json:"lost,omitempty"`
	Builds   int         `json:"builds,omitempty"`
	Unusable int         `json:"unusable,omitempty"` // builds for which no home centre is open
	Removals int         `json:"removals,omitempty"`
	OffBoard int         `json:"off_board,omitempty"` // units that may come back as the other kind
}

// A Doubt is a pending retreat that could change the count, by taking one of some centres.
type Doubt struct {
	Power   seats.Power `json:"power"`
	Unit    string      `json:"unit"`
	Centers []string    `json:"centers"`
}

// A Tally is how many centres each power owned at the end of a year.
type Tally struct {
	Year    int                 `json:"year"`
	Centers map[seats.Power]int `json:"centers"`
}

// lastCount gives the tally of the centres that p shows, which are last year's until the Fall is over.
func lastCount(p *board.Position) Tally {
	t := Tally{Year: p.Phase.Year, Centers: map[seats.Power]int{}}
	if !p.Counted() {
		t.Year--
	}
	for power := range p.Variant.Powers() {
		t.Centers[nameOf(p.Variant, power)] = len(p.Centers(power))
	}
	return t
}

// withTally returns a new history, with t as its last year.
func withTally(history []Tally, t Tally) []Tally {
	keep := len(history)
	for keep > 0 && history[keep-1].Year >= t.Year {
		keep--
	}
	return append(slices.Clip(history[:keep]), t)
}

func awaitsFallRetreats(p *board.Position) bool {
	return p.Phase.Stage == board.FallRetreats && len(p.Dislodged) > 0
}

// count draws the chart. Before has the old owners, and after is the position once the Fall moves or retreats are played.
func count(before, after *board.Position) *Count {
	v := after.Variant
	winter := winterAfter(after)
	c := &Count{
		Year:        after.Phase.Year,
		Provisional: awaitsFallRetreats(after),
		Neutral:     codes(v, winter.Centers(board.Nobody)),
	}
	for power := range v.Powers() {
		oldCenters, newCenters := before.Centers(power), winter.Centers(power)
		if len(oldCenters)+len(newCenters)+winter.UnitCount(power) == 0 { // eliminated in an earlier year
			continue
		}
		due := judge.AdjustmentsDue(winter, power)
		c.Holdings = append(c.Holdings, Holding{
			Power:    nameOf(v, power),
			Centers:  append([]string{}, codes(v, newCenters)...), // never null in JSON
			Gained:   codes(v, without(newCenters, oldCenters)),
			Lost:     codes(v, without(oldCenters, newCenters)),
			Builds:   due.Builds,
			Unusable: due.Unusable,
			Removals: due.Removals,
			OffBoard: len(due.OffBoard),
		})
	}
	for _, d := range after.Dislodged {
		if centers := centersInReach(d, winter); len(centers) > 0 {
			c.Doubts = append(c.Doubts, Doubt{nameOf(v, d.Power), v.UnitText(d.Unit, board.Codes), codes(v, centers)})
		}
	}
	return c
}

// winterAfter gives the Winter that follows from a Fall position, supposing that any dislodged units disband.
func winterAfter(p *board.Position) *board.Position {
	if awaitsFallRetreats(p) {
		return judge.Provisional(p)
	}
	if p.Phase.Stage == board.FallRetreats {
		p = p.Clone()
		p.Phase.Stage = board.Winter
	}
	return p
}

// centersInReach lists the centres that a dislodged unit could take by retreating.
func centersInReach(d board.Dislodged, provisional *board.Position) (centers []board.Province) {
	for _, to := range d.Options {
		if provisional.IsCenter(to.Province) && provisional.Owner(to.Province) != d.Power {
			centers = append(centers, to.Province)
		}
	}
	return slices.Compact(centers) // two coasts are one centre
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
