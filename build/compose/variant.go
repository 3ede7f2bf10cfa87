package compose

import (
	"maps"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/maps/draw"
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
		s.Blocks = append(s.Blocks, doc.Paragraph{Text: c.Styled(doc.Italic, "variant.designer", "name", v.Designer)})
	}
	s.Blocks = append(s.Blocks, c.variantSummary(v)...)
	if atlas.Drawn() {
		caption := c.Say("variant.map_caption", "variant", v.Name)
		s.Blocks = append(s.Blocks, atlas.Map(doc.Slug(v.ID, "variant")+".start", caption, draw.Turn{After: v.Start()}))
	} else if v.Note != "" {
		s.Blocks = append(s.Blocks, doc.Paragraph{Text: doc.Plain(v.Note)})
	}
	s.Blocks = append(s.Blocks, atlas.Positions(c.Say("variant.starting_position"), v.Start(), board.Names))
	if rules := c.specialRules(v); rules != nil {
		s.Blocks = append(s.Blocks, Heading(c.Say("variant.special_rules")))
		s.Blocks = append(s.Blocks, rules...)
	}
	s.Blocks = append(s.Blocks, Heading(c.Say("variant.provinces_heading")))
	if atlas.Drawn() {
		s.Blocks = append(s.Blocks, abbreviationList(v))
	} else {
		s.Blocks = append(s.Blocks, c.borderTable(v))
	}
	return s
}

func (c *Composer) variantSummary(v *board.Variant) []doc.Block {
	centres := provinceNames(v, func(s *board.Space) bool { return s.Center || s.Opens != 0 })
	size := c.Say("variant.summary",
		"powers", c.Say("variant.powers", "count", v.PowerCount()),
		"provinces", c.Say("variant.provinces", "count", v.ProvinceCount()),
		"centres", c.Say("variant.centres", "count", len(centres)),
		"season", v.Start().Phase.In(c.Words))
	goal := c.Say("variant.wins_by_centres", "count", v.Victory.Centers)
	if v.Victory.Units > 0 {
		goal = c.Say("variant.wins_by_units", "count", v.Victory.Units)
	}
	if v.Victory.Year == 0 {
		return Paragraph(size, goal)
	}
	return Paragraph(size, goal, c.Say("variant.last_year", "season", c.winter(v.Victory.Year)))
}

func (c *Composer) winter(year int) string { return c.Say("seasons.winter", "year", year) }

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

func (c *Composer) specialRules(v *board.Variant) (blocks []doc.Block) {
	rule := func(name string, sentences ...string) {
		text := doc.Styled(doc.Bold, name+". ").Add(Roman, strings.Join(sentences, " "))
		blocks = append(blocks, doc.Paragraph{Text: text})
	}
	list := func(name string, picks func(*board.Space) bool) {
		if names := provinceNames(v, picks); names != nil {
			rule(name, c.Words.And(names)+".")
		}
	}
	for p := range v.Provinces() {
		if s := v.Space(p); s.Opens != 0 {
			rule(s.Name, c.Say("variant.centre_opens", "season", c.winter(s.Opens)))
		}
	}
	if exits := c.exitNames(v); exits != nil {
		rule(c.Say("variant.off_board"), c.Say("variant.off_board_rule", "provinces", c.Words.Or(exits)))
	}
	if v.Special.FastMoves != nil {
		rule(c.Say("variant.fast_moves"), c.fastMoves(v)...)
		list(c.Say("variant.railways"), func(s *board.Space) bool { return s.Railway })
		list(c.Say("variant.channels"), func(s *board.Space) bool { return s.Channel })
	}
	if af := v.Special.ArmyFleets; af != nil {
		rule(c.Say("variant.army_fleets"), c.Say("variant.army_fleets_rule",
			"borders", c.Say("variant.zone_borders", "count", af.Zones),
			"moves", c.Say("variant.moves", "count", af.MovesAboard)))
	}
	list(c.Say("variant.no_fleet_builds"), func(s *board.Space) bool {
		homeCenter := s.Center && s.Home != board.Nobody
		return homeCenter && s.Terrain == board.Coastal && !s.BuildsFleets
	})
	return append(blocks, c.zoneList(v)...)
}

// exitNames lists the provinces from which a unit may go Off the Board, and who may use each.
func (c *Composer) exitNames(v *board.Variant) (exits []string) {
	for _, p := range slices.Sorted(maps.Keys(v.Special.OffTheBoard)) {
		province := v.Space(p).Name
		if power := v.Special.OffTheBoard[p]; power != board.Nobody {
			exits = append(exits, c.Say("variant.exit_for_one", "province", province, "power", v.Nation(power).Name))
		} else {
			exits = append(exits, c.Say("variant.exit_for_all", "province", province))
		}
	}
	return exits
}

func (c *Composer) fastMoves(v *board.Variant) (sentences []string) {
	rules := v.Special.FastMoves
	borders := c.Say("variant.zone_borders", "count", rules.Zones)
	sentences = append(sentences, c.Say("variant.fast_moves_rule", "borders", borders))
	for _, b := range rules.RailBreaks {
		sentences = append(sentences, c.Say("variant.rail_break", "province", v.Space(b[0]).Name, "other", v.Space(b[1]).Name))
	}
	return sentences
}

func (c *Composer) zoneList(v *board.Variant) []doc.Block {
	zones := map[string][]string{}
	for p := range v.Provinces() {
		if s := v.Space(p); s.Zone != "" {
			zones[s.Zone] = append(zones[s.Zone], s.Name)
		}
	}
	if len(zones) == 0 {
		return nil
	}
	table := doc.Table{Align: []doc.Align{doc.Left, doc.Left}, Head: c.Heads("variant.ocean_zone", "variant.its_seas"), RowHeads: true}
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
func (c *Composer) borderTable(v *board.Variant) doc.Table {
	table := doc.Table{
		Align:    []doc.Align{doc.Left, doc.Left, doc.Left},
		RowHeads: true,
		Head:     c.Heads("variant.province", "variant.army_moves_to", "variant.fleet_moves_to"),
	}
	reach := func(kind board.UnitKind, from board.Location) string {
		var names []string
		for _, to := range v.Neighbors(kind, from) {
			names = append(names, v.LocationIn(c.Words, to, board.Abbreviations))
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
			fleet = append(fleet, coast.In(c.Words)+": "+reach(board.Fleet, board.Location{Province: p, Coast: coast}))
		}
		table.Rows = append(table.Rows, Cells(s.Name+" ("+s.Abbreviation+")", reach(board.Army, board.At(p)), strings.Join(fleet, "; ")))
	}
	return table
}
