package issue

import "jikai/engine/board"

// Boards are the variants that issues may print. Several goroutines may use them.
type Boards struct {
	catalog *board.Catalog
	files   map[string][]byte
}

// NewBoards takes the variants, and the files of games/variants by name, for their outlines.
func NewBoards(catalog *board.Catalog, files map[string][]byte) *Boards {
	return &Boards{catalog: catalog, files: files}
}
