package site

import (
	"encoding/json"
	"fmt"

	"jikai/build/disk"
	"jikai/engine/diplomacy/board"
)

// placesFile lets the search find a province's abbreviation by its name. Like searchFile, it is a script.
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
		for _, r := range h.reports {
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
