package board

import (
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// A Setup is a position as the GM wrote it, in a [position] or [printed] table. It is read before
// the variant is known, and checked when it is used.
type Setup struct {
	At     diag.Place
	Season diag.Text
	draft  draft
}

// ReadSetup reads the keys season, units, centers, dislodged, retreats, off_board, control and
// railways. It returns nil if value is absent.
func ReadSetup(value conf.Value) *Setup {
	if !value.Present() {
		return nil
	}
	t := value.Table()
	return &Setup{
		At:     value.At(),
		Season: t.Get("season").Text(),
		draft: draft{
			units:     readEntries(t.Get("units")),
			centers:   readEntries(t.Get("centers")),
			dislodged: readEntries(t.Get("dislodged")),
			retreats:  readEntries(t.Get("retreats")),
			offBoard:  readEntries(t.Get("off_board")),
			control:   readEntries(t.Get("control")),
			railways:  readEntries(t.Get("railways")),
		},
	}
}

// ReadDivision reads a table such as { France = "Mun, Ruh" }, which divides railways by agreement.
// Amend applies it. It returns nil if value is absent.
func ReadDivision(value conf.Value) *Setup {
	if !value.Present() {
		return nil
	}
	return &Setup{At: value.At(), draft: draft{railways: readEntries(value)}}
}

func readEntries(value conf.Value) []entry {
	if !value.Present() {
		return nil
	}
	entries := []entry{}
	for _, e := range value.Table().Entries() {
		list := entry{key: e.Key}
		for _, item := range items(e.Value) {
			list.items = append(list.items, item.Value)
			list.at = append(list.at, item.At)
		}
		entries = append(entries, list)
	}
	return entries
}

// Position sets up a whole position, with the defaults of Restore. Season names the phase to be
// played next; if units are dislodged, that is the season's retreats. Faults go to the log.
func (s *Setup) Position(v *Variant, log *diag.Log) *Position {
	start := v.Start()
	phase := start.Phase
	if s.Season.Value == "" {
		log.Errorf(s.At, "a position needs its season, as in season = \"Fall 1904\"")
	} else if named, err := v.ParsePhase(s.Season.Value); passes(log, s.Season, err) {
		phase = named
	}
	if len(s.draft.dislodged) > 0 && phase.Kind() == Movement {
		phase = phase.Next()
	}
	return s.draft.build(start, phase, log)
}

// AsPrinted returns the position as it was read by an issue that went on from it, with a given phase first.
// That differs only if the season is an Autumn whose moves the issue left out: see SaysAutumn.
func (s *Setup) AsPrinted(v *Variant, first Phase) *Setup {
	if s == nil || !SaysAutumn(s.Season.Value) {
		return s
	}
	moves, err := v.ParsePhase(s.Season.Value)
	if err != nil || first.Compare(moves) <= 0 {
		return s
	}
	retreats := *s
	retreats.Season.Value = moves.Next().String()
	return &retreats
}

// Amend returns p with the units and centres of the powers that s names put in place of theirs.
// The other powers keep what they have, less any centre that s gives away. Faults go to the log.
func (s *Setup) Amend(p *Position, log *diag.Log) *Position {
	d := s.draft
	d.partial = true
	phase := p.Phase
	if len(d.dislodged) > 0 && phase.Stage != SpringMoves && phase.Kind() != Retreats {
		phase.Stage-- // back to the retreats, which p had skipped
	}
	return d.build(p, phase, log)
}
