package site

import (
	"encoding/json"
	"fmt"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
)

// placesFile lets the search find a province's abbreviation by its name. Like WordsFile, it is a script.
const placesFile = "places.js"

// A gazetteer names the provinces of every board that has been played on.
type gazetteer struct {
	Boards map[string][]place `json:"boards"` // by variant
	// Games gives each report's variant by its title, which is all that the words of a sealed issue say of it.
	Games map[string]string `json:"games"`
}

type place struct {
	Abbreviation string   `json:"abbreviation"`
	Names        []string `json:"names"`
}

func (l *library) places() disk.File {
	g := gazetteer{Boards: map[string][]place{}, Games: map[string]string{}}
	for _, h := range l.histories {
		for _, r := range h.oneOfEachTitle() {
			for _, id := range r.game.Variants() {
				g.Games[l.site.searchTitle(r.issue.Facts, r.section.Title)] = id
				if g.Boards[id] == nil {
					g.Boards[id] = placesOf(l.Variant(r.issue.Facts.Number, id))
				}
			}
		}
	}
	data, _ := json.Marshal(g) // strings always encode
	return disk.File{Path: placesFile, Data: fmt.Appendf(nil, "jikaiPlaces(%s);\n", data)}
}

// oneOfEachTitle reads the last of each run of reports that the search cannot tell apart,
// and that are alike in having maps or none.
func (h *history) oneOfEachTitle() (list []report) {
	type look struct {
		title            string
		facsimile, drawn bool
	}
	lookOf := func(issue *backIssue) look {
		section := issue.section(doc.Game, h.id)
		return look{title: section.Title, facsimile: issue.Facts.Facsimile, drawn: len(section.Figures) > 0}
	}
	for i, issue := range h.issues[:len(h.issues)-1] {
		if lookOf(issue) == lookOf(h.issues[i+1]) {
			continue
		}
		if r, ok := issue.report(h.id); ok {
			list = append(list, r)
		}
	}
	return append(list, h.last)
}

func placesOf(v *board.Variant) []place {
	places := []place{}
	if v == nil {
		return places
	}
	for province := range v.Provinces() {
		space := v.Space(province)
		places = append(places, place{Abbreviation: space.Abbreviation, Names: append([]string{space.Name}, space.Aliases...)})
	}
	return places
}
