package board

import (
	"fmt"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

const mostMovesAboard = 100

func (r *reader) readSpecial(special layers) {
	if special == nil {
		return
	}
	if t := special.table("off_the_board"); t != nil {
		r.readOffTheBoard(t)
	}
	if t := special.table("army_fleets"); t != nil {
		r.Special.ArmyFleets = &ArmyFleets{
			Zones:       t.number("zones", 2, 0, MaxProvinces),
			MovesAboard: t.number("moves_aboard", 2, 1, mostMovesAboard),
		}
	}
	if t := special.table("fast_moves"); t != nil {
		r.readFastMoves(t)
	}
}

func (r *reader) readOffTheBoard(tables layers) {
	users := map[Province]Power{}
	for _, t := range tables {
		for _, e := range t.Entries() {
			p, err := r.ParseProvince(e.Key.Value)
			if err == nil && r.Space(p).Terrain != Coastal {
				err = fmt.Errorf("%s is not on a coast, so no unit can change its kind there", r.Space(p).Name)
			}
			if !passes(r.log, e.Key, err) {
				continue
			}
			if e.Kind() == conf.KindBool && !e.Bool() {
				delete(users, p)
			} else if who := e.Text(); fold(who.Value) == "anyone" {
				users[p] = Nobody
			} else {
				users[p], err = r.ParsePower(who.Value)
				passes(r.log, who, err)
			}
		}
	}
	r.Special.OffTheBoard = users
}

func (r *reader) readFastMoves(t layers) {
	rule := &FastMoves{Zones: t.number("zones", 4, 0, MaxProvinces)}
	for _, item := range items(t.get("rail_breaks")) {
		if pair, err := r.parseBreak(item.Value); passes(r.log, item, err) {
			rule.RailBreaks = append(rule.RailBreaks, pair)
		}
	}
	// With no zones at all, the variant has railways only.
	var unzoned []*Space
	seas := 0
	for p := range r.Provinces() {
		if s := r.Space(p); s.Terrain.Water() {
			seas++
			if s.Zone == "" {
				unzoned = append(unzoned, s)
			}
		}
	}
	for _, s := range unzoned {
		if len(unzoned) < seas {
			r.log.Add(diag.Message{At: s.At, Text: s.Name + " needs a zone, as the other seas have"})
		}
	}
	r.Special.FastMoves = rule
}

func (r *reader) parseBreak(text string) (pair [2]Province, err error) {
	from, to, found := strings.Cut(text, "-")
	if !found {
		return pair, fmt.Errorf("write a break in the railway as two codes, like \"mos-war\"")
	}
	for i, code := range []string{from, to} {
		pair[i], err = r.ParseProvince(code)
		if err != nil {
			return pair, err
		}
	}
	if !r.Reaches(Unit{Location: At(pair[0]), Kind: Army}, pair[1]) {
		err = fmt.Errorf("%s and %s share no land border", r.Space(pair[0]).Name, r.Space(pair[1]).Name)
	}
	return pair, err
}
