package compose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/maps/draw"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// variant prints what a player needs to start a variant, from its data.
func (c *Composer) variant(item facts.Item) doc.Section {
	v, atlas := c.Board(item.Variant)
	if v == nil {
		return doc.Section{}
	}
	s := doc.Section{Title: doc.Plain(v.Name)}
	if v.Designer != "" {
		s.Blocks = append(s.Blocks, doc.Paragraph{Text: doc.Styled(doc.Italic, "Designed by "+v.Designer)})
	}
	s.Blocks = append(s.Blocks, doc.Paragraph{Text: doc.Plain(variantSummary(v))})
	if atlas.Drawn() {
		s.Blocks = append(s.Blocks, atlas.Map(doc.Slug(v.ID, "variant")+".start", v.Name+" at the start", draw.Turn{After: v.Start()}))
	} else if v.Note != "" {
		s.Blocks = append(s.Blocks, doc.Paragraph{Text: doc.Plain(v.Note)})
	}
	s.Blocks = append(s.Blocks, atlas.Positions("Starting position", v.Start(), board.Names))
	if rules := specialRules(v); rules != nil {
		s.Blocks = append(s.Blocks, Heading("Special rules"))
		s.Blocks = append(s.Blocks, rules...)
	}
	s.Blocks = append(s.Blocks, Heading("Provinces"))
	if atlas.Drawn() {
		s.Blocks = append(s.Blocks, abbreviationList(v))
	} else {
		s.Blocks = append(s.Blocks, borderTable(v))
	}
	return s
}

func variantSummary(v *board.Variant) string {
	centres := provinceNames(v, func(s *board.Space) bool { return s.Center || s.Opens != 0 })
	summary := fmt.Sprintf("It has %s, %s and %s. Play starts in %s.", diag.Count(v.PowerCount(), "power"),
		diag.Count(v.ProvinceCount(), "province"), diag.Count(len(centres), "supply centre"), v.Start().Phase.Name())
	goal := diag.Count(v.Victory.Centers, "centre") + " after a Fall"
	if v.Victory.Units > 0 {
		goal = diag.Count(v.Victory.Units, "unit") + " on the board after a Winter"
	}
	summary += " A power wins with " + goal + "."
	if v.Victory.Year != 0 {
		summary += fmt.Sprintf(" That is tested only when the game ends, after Winter %d; failing it, the largest power has a partial victory.",
			v.Victory.Year)
	}
	return summary
}

// provinceNames lists, in alphabetical order, the provinces that picks accepts.
func provinceNames(v *board.Variant, picks func(*board.Space) bool) (names []string) {
	for p := range v.Provinces() {
		if picks(v.Space(p)) {
			names = append(names, v.Space(p).Name)
		}
	}
	slices.Sort(names)
	return names
}

func specialRules(v *board.Variant) (blocks []doc.Block) {
	rule := func(name, format string, args ...any) {
		blocks = append(blocks, doc.Paragraph{Text: doc.Styled(doc.Bold, name+". ").Add(Roman, fmt.Sprintf(format, args...))})
	}
	list := func(name string, picks func(*board.Space) bool) {
		if names := provinceNames(v, picks); names != nil {
			rule(name, "%s.", diag.Series(names, "and"))
		}
	}
	for p := range v.Provinces() {
		if s := v.Space(p); s.Opens != 0 {
			rule(s.Name, "It becomes a supply centre in Winter %d.", s.Opens)
		}
	}
	if exits := exitNames(v); exits != nil {
		rule("Off the Board", "In Fall a unit in %s may be ordered OTB, and in Winter a unit of the other kind may be built there.", diag.Series(exits, "or"))
	}
	if fm := v.Special.FastMoves; fm != nil {
		rule("Fast Moves", "After the ordinary moves, an army may travel along its power's railways, "+
			"and a fleet along its home coast or by sea across at most %s.%s",
			diag.Count(fm.Zones, "zone border"), railBreaks(v))
		list("Railways", func(s *board.Space) bool { return s.Railway })
		list("Channels", func(s *board.Space) bool { return s.Channel })
	}
	if af := v.Special.ArmyFleets; af != nil {
		rule("Army/Fleets", "A convoy crosses one sea only. "+
			"To go further an army boards a fleet of its own power, which may then cross at most %s in a move. The army may end %s aboard.",
			diag.Count(af.Zones, "zone border"), diag.Count(af.MovesAboard, "move"))
	}
	list("Coastal home centres that build no fleets", func(s *board.Space) bool {
		homeCenter := s.Center && s.Home != board.Nobody
		return homeCenter && s.Terrain == board.Coastal && !s.BuildsFleets
	})
	return append(blocks, zoneList(v)...)
}

// exitNames lists the provinces from which a unit may go Off the Board, and who may use each.
func exitNames(v *board.Variant) (exits []string) {
	for _, p := range slices.Sorted(maps.Keys(v.Special.OffTheBoard)) {
		who := "any power"
		if power := v.Special.OffTheBoard[p]; power != board.Nobody {
			who = v.Nation(power).Name + " only"
		}
		exits = append(exits, fmt.Sprintf("%s (%s)", v.Space(p).Name, who))
	}
	return exits
}

func railBreaks(v *board.Variant) (sentences string) {
	for _, b := range v.Special.FastMoves.RailBreaks {
		sentences += fmt.Sprintf(" No Fast Move crosses between %s and %s.", v.Space(b[0]).Name, v.Space(b[1]).Name)
	}
	return sentences
}

func zoneList(v *board.Variant) []doc.Block {
	zones := map[string][]string{}
	for p := range v.Provinces() {
		if s := v.Space(p); s.Zone != "" {
			zones[s.Zone] = append(zones[s.Zone], s.Name)
		}
	}
	if len(zones) == 0 {
		return nil
	}
	table := doc.Table{Align: []doc.Align{doc.Left, doc.Left}, Head: Cells("Ocean zone", "Its seas"), RowHeads: true}
	for _, zone := range slices.Sorted(maps.Keys(zones)) {
		table.Rows = append(table.Rows, Cells(zone, strings.Join(zones[zone], ", ")))
	}
	return []doc.Block{table}
}

func abbreviationList(v *board.Variant) doc.Paragraph {
	var text doc.Text
	for p := range v.Provinces() {
		end := ", "
		if int(p) == v.ProvinceCount() {
			end = "."
		}
		text = text.Add(doc.Bold, v.Space(p).Abbreviation).Add(Roman, "\u00a0"+v.Space(p).Name+end)
	}
	return doc.Paragraph{Role: doc.Small, Text: text}
}

// borderTable stands in for a map.
func borderTable(v *board.Variant) doc.Table {
	table := doc.Table{
		Align:    []doc.Align{doc.Left, doc.Left, doc.Left},
		RowHeads: true,
		Head:     Cells("Province", "An army moves to", "A fleet moves to"),
	}
	reach := func(kind board.UnitKind, from board.Location) string {
		var names []string
		for _, to := range v.Neighbors(kind, from) {
			names = append(names, v.LocationText(to, board.Abbreviations))
		}
		return strings.Join(names, ", ")
	}
	for p := range v.Provinces() {
		s := v.Space(p)
		var fleet []string
		if s.Coasts == nil {
			fleet = append(fleet, reach(board.Fleet, board.At(p)))
		}
		for _, coast := range s.Coasts {
			fleet = append(fleet, coast.String()+": "+reach(board.Fleet, board.Location{Province: p, Coast: coast}))
		}
		table.Rows = append(table.Rows, Cells(s.Name+" ("+s.Abbreviation+")", reach(board.Army, board.At(p)), strings.Join(fleet, "; ")))
	}
	return table
}
