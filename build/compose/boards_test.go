package compose

import (
	"strings"
	"testing"

	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

func TestOutlinesThatNoLongerFitAreAWarning(t *testing.T) {
	const tunnel = `extends = "standard"
[provinces]
mar = { army = "bur gas mun pie spa" }
mun = { army = "ber boh bur kie mar ruh sil tyr" }
`
	for outlines, want := range map[string]struct {
		warning string
		drawn   bool
	}{
		"standard": {"the map disagrees with the rules", true},
		"nies":     {"positions are listed instead", false},
	} {
		log := new(diag.Log)
		catalog := board.NewCatalog(log, board.File{ID: "tunnel", Path: "games/variants/tunnel.toml", Data: []byte(tunnel)})
		files := map[string][]byte{"Tunnel.outlines": outline.Builtin(outlines).Encode()}
		_, a := (&Composer{boards: NewBoards(catalog, files, nil), log: log}).Board("tunnel")
		got := log.Messages()
		if len(got) != 1 || log.Failed() {
			t.Fatalf("with the outlines of %s: %v", outlines, got)
		}
		if !strings.Contains(got[0].Text, want.warning) || a.Drawn() != want.drawn {
			t.Errorf("with the outlines of %s: %v", outlines, got)
		}
	}
}
