package compose

import (
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// A Digest is what a game's page on the site repeats from one report. Any part may be empty.
// It has no pictures, since those are in the issue's own folder.
type Digest struct {
	Result []doc.Block // how the game ended
	Turn   []doc.Block // what to read beside the map
	Caveat string      // why the map and charts are behind the game
}

// DigestOf returns the digest of one of an issue's games.
func DigestOf(f *facts.Issue, id string, w *words.Book, variant func(id string) *board.Variant) Digest {
	c := &Composer{Words: w, facts: f, log: new(diag.Log), anySize: true}
	digest := ReportOf(f, id).Digest(c, variant)
	// The GM may have changed the variant since, so that an old turn no longer fits it. The issue itself still has that turn.
	if c.log.Failed() {
		digest.Turn = nil
	}
	if digest.Turn != nil {
		digest.Turn = c.withKey(digest.Turn)
	}
	return digest
}

// Terms returns what an issue says of how to subscribe.
func Terms(f *facts.Issue, w *words.Book) []doc.Block {
	c := &Composer{Words: w, facts: f, log: new(diag.Log), anySize: true} // any faults were reported with the issue
	if f.Terms.Value == "" && f.Price > 0 {
		return []doc.Block{doc.Paragraph{Text: FullStop(c.Styled(Roman, "masthead.price", "price", w.Price(f.Price)))}}
	}
	return c.Notes(f.Terms)
}
