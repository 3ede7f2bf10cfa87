package compose

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/build/maps/generate"
	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/record"
)

// Boards are the variants that issues may print. Several goroutines may use them.
type Boards struct {
	catalog *board.Catalog
	files   map[string][]byte
	words   *words.Book

	mu      sync.Mutex
	atlases map[*board.Variant]drawnBoard
}

// A drawnBoard keeps the faults of a variant's outlines, for every issue that prints it.
type drawnBoard struct {
	atlas  *draw.Atlas
	faults []diag.Message
}

// NewBoards takes the variants, and the files of games/variants by name, for their outlines.
func NewBoards(catalog *board.Catalog, files map[string][]byte, w *words.Book) *Boards {
	return &Boards{catalog: catalog, files: files, words: w, atlases: map[*board.Variant]drawnBoard{}}
}

// Board finds a variant and its atlas. After a fault, which it logs, both are nil.
func (c *Composer) Board(id string) (*board.Variant, *draw.Atlas) {
	v, err := c.boards.catalog.Variant(id)
	if err != nil {
		c.Errorf("cannot print the variant %q: %v", id, err)
		return nil, nil
	}
	drawn := c.boards.drawn(v)
	c.log.Add(drawn.faults...)
	return v, drawn.atlas
}

// TurnMap shows a position and the phases, if any, that led to it. Name is the map's file, less the extension.
func (c *Composer) TurnMap(variant, name, caption string, phases []record.Played, after board.Snapshot) []doc.Block {
	v, atlas := c.Board(variant)
	if v == nil {
		return nil
	}
	position, err := v.Restore(after)
	if err != nil {
		c.Errorf("cannot draw the map of %s: %v", name, err)
		return nil
	}
	return []doc.Block{atlas.Map(name, caption, draw.NewTurn(phases, position))}
}

// drawn makes a variant's atlas the first time that it is asked for.
func (b *Boards) drawn(v *board.Variant) drawnBoard {
	b.mu.Lock()
	defer b.mu.Unlock()
	if drawn, made := b.atlases[v]; made {
		return drawn
	}
	log := new(diag.Log)
	outlines := b.outlines(v, log)
	atlas := draw.New(v, outlines, b.words)
	if outlines != nil && !ownFile(v).BuiltIn {
		warnOfStaleMap(v, atlas, outlines, log)
	}
	b.atlases[v] = drawnBoard{atlas, log.Messages()}
	return b.atlases[v]
}

// warnOfStaleMap tells a GM whose variant has changed since its map was made.
func warnOfStaleMap(v *board.Variant, atlas *draw.Atlas, outlines *outline.Map, log *diag.Log) {
	at := diag.Place{File: ownFile(v).Path}
	if !atlas.Drawn() {
		log.Warnf(at, "the provinces have changed since the map was made, so positions are listed instead; run `jikai map %s`", v.ID)
		return
	}
	for _, mismatch := range generate.Check(v, outlines) {
		if mismatch.Kind != generate.ShortBorder { // a short border is ugly, but misleads nobody
			log.Warnf(at, "the map disagrees with the rules: %s; run `jikai map %s`", mismatch, v.ID)
			return
		}
	}
}

// ownFile is the file that defines a variant, as against those that it extends.
func ownFile(v *board.Variant) board.File { return v.Sources[len(v.Sources)-1] }

// outlines returns a variant's own outlines, or those of the variant that it extends if it changes no border.
func (b *Boards) outlines(v *board.Variant, log *diag.Log) *outline.Map {
	file := ownFile(v)
	if file.BuiltIn {
		return outline.Builtin(v.ID)
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if strings.EqualFold(name, file.ID+outline.Extension) {
			return outline.Decode(path.Join(path.Dir(file.Path), name), b.files[name], log)
		}
	}
	if v.Base == nil || !sameBorders(v, v.Base) {
		return nil
	}
	return b.outlines(v.Base, log)
}

func sameBorders(v, w *board.Variant) bool {
	if v.ProvinceCount() != w.ProvinceCount() {
		return false
	}
	for p := range v.Provinces() {
		s, t := v.Space(p), w.Space(p)
		samePlace := s.Code == t.Code && s.Terrain == t.Terrain && slices.Equal(s.Coasts, t.Coasts)
		if !samePlace || !slices.Equal(v.Adjacent(p), w.Adjacent(p)) {
			return false
		}
	}
	return true
}
