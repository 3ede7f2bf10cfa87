package compose

import (
	"slices"

	"jikai/build/document/doc"
)

// markTranscription tells the reader of a facsimile issue that its page is not the original.
// The marks are part of the document, so that they show under a zine's own templates too.
func (c *Composer) markTranscription(d *doc.Document) {
	notice := c.Say("facsimile.scan_only")
	if len(d.Sections) > 0 {
		notice = c.Say("facsimile.transcribed")
	}
	d.Colophon = slices.Concat(Paragraph(notice), d.Colophon)
	for i, section := range d.Sections {
		d.Sections[i].Kicker = Kicker(c.Say("facsimile.transcription"), section.Kicker)
	}
}
