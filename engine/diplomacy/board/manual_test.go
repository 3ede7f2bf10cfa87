package board

import (
	"os"
	"regexp"
	"testing"

	"jikai/engine/base/diag"
)

func TestTheManualsVariantsHaveNoFaults(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile("../../../docs/variants.md"))), -1)
	if len(blocks) != 4 {
		t.Fatalf("the manual has %d examples", len(blocks))
	}
	var log diag.Log
	c := NewCatalog(&log, own("bay", blocks[0][1]+blocks[1][1]+blocks[2][1]), own("rome", blocks[3][1]))
	for id, provinces := range map[string]int{"bay": 7, "rome": 75} {
		if v, err := c.Variant(id); err != nil || v.ProvinceCount() != provinces {
			t.Errorf("%s: %v\n%s", id, err, said(&log))
		}
	}
}
