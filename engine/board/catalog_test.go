package board

import (
	"testing"

	"jikai/engine/diag"
)

func TestBuiltInsHaveNoFaults(t *testing.T) {
	var log diag.Log
	c := NewCatalog(&log)
	for _, id := range c.IDs() {
		if _, err := c.Variant(id); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
	for _, m := range log.Messages() {
		t.Error(m)
	}
}
