package survey

import (
	"sync"

	"jikai/build/outline"
)

// survey draws every sheet of a plan.
func (p *plan) survey(r *rules) (*outline.Map, error) {
	drafts := make([]*draft, 1+len(p.insets))
	var sheets sync.WaitGroup
	sheets.Go(func() { drafts[0] = draw(p, p.main, r) })
	for i, it := range p.insets {
		sheets.Go(func() { drafts[1+i] = draw(p, it.value, r) })
	}
	sheets.Wait()
	for i, it := range p.insets {
		inset := drafts[1+i].sheet
		inset.Title, inset.Window = it.name.Value, window(drafts[0].view, it.value.show)
	}
	rankSheets(drafts)

	m := &outline.Map{Size: outline.Point{X: outline.Width}}
	for _, d := range drafts {
		r.nameCoasts(d.sheet.Borders)
		r.markZones(d.sheet.Borders)
		if err := d.sheet.Assemble(); err != nil {
			return nil, err
		}
		d.markCrossings()
		m.Sheets = append(m.Sheets, d.sheet)
		m.Size.Y = max(m.Size.Y, d.sheet.Frame.Max.Y)
	}
	return m, nil
}
