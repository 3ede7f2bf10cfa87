package transcript

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
)

// A textReader goes through reports line by line. It does not ask which program or zine printed them:
// all have a season's heading, then each power's orders, and differ only in ways that do not clash.
type textReader struct {
	*vocabulary
	record *Record
	log    *diag.Log

	autumnIsRetreats bool // as in American zines, whose moves are in the Fall
	byJudge          bool // some order is spelt as only programs spell them

	section   section
	part      part
	aside     aside
	paragraph paragraph
}

// A section is what stands under one season's heading.
type section struct {
	heading
	at      diag.Place  // zero before the first heading
	current board.Phase // the heading's phase, or another that a line such as "Retreats:" has named
	last    board.Power // whose orders came last
	// heard has the powers whose orders it has given, for each phase.
	heard map[board.Phase]map[board.Power]bool
}

// ReadText reads reports, in any order. What it cannot read goes to the log, and after a fault it returns nil.
func ReadText(v *board.Variant, files []diag.Text, log *diag.Log) *Record {
	r := &textReader{vocabulary: newVocabulary(v), record: &Record{Variant: v}, log: log}
	size, lines := 0, 0
	for _, file := range files {
		size += len(file.Value)
		lines += strings.Count(file.Value, "\n")
		if size > MaxTextBytes || lines > maxLines {
			log.Errorf(diag.Place{File: file.At.File}, "this takes the reports past the limit of %d MB, or of %d lines", MaxTextBytes>>20, maxLines)
			return nil
		}
		r.autumnIsRetreats = r.autumnIsRetreats || r.hasFallHeading(file.Value)
	}
	faults := log.Errors()
	for _, file := range files {
		r.readFile(file, faults)
		if log.Errors() > faults {
			return nil
		}
	}
	slices.SortFunc(r.record.Phases, func(a, b *Phase) int { return a.Compare(b.Phase) })
	r.markByCapitals()
	if r.byJudge {
		r.record.Extras.Rulebook = game.Modern
	}
	return r.record
}

func (r *textReader) hasFallHeading(text string) bool {
	for line := range strings.Lines(text) {
		if len(line) <= maxParagraph && strings.Contains(strings.ToLower(line), "fall") {
			if h, ok := r.readHeading(bare(line)); ok && h.word == "fall" {
				return true
			}
		}
	}
	return false
}

var plainSpaces = strings.NewReplacer("\t", "  ", "\u00a0", " ", "\f", "")

// bare gives a line without the spaces round it, or the marks with which a forwarded mail quotes it.
func bare(line string) string {
	return strings.TrimSpace(strings.TrimLeft(plainSpaces.Replace(line), "> "))
}

func (r *textReader) readFile(file diag.Text, faults int) {
	r.section, r.part, r.aside = section{}, ordersPart, aside{}
	at := diag.Place{File: file.At.File}
	headed := false
	for line := range strings.Lines(file.Value) {
		at.Line++
		if len(line) > maxParagraph {
			r.closeParagraph()
			if r.part != pressPart {
				r.log.Warnf(at, "this line is set aside: it is longer than the limit of %d bytes", maxParagraph)
			}
			continue
		}
		r.readLine(bare(line), at)
		headed = headed || r.section.at.Line > 0
		if r.log.Errors() > faults {
			return
		}
	}
	r.closeParagraph()
	if !headed {
		r.log.Add(diag.Message{
			At:   diag.Place{File: file.At.File},
			Text: "no season is named in this file",
			Hint: `put a line such as "Spring 1901" above each season's orders`,
		})
	}
}

func (r *textReader) readLine(written string, at diag.Place) {
	text, slips := r.mend(written)
	if r.take(text, at) {
		for _, slip := range slips {
			slip.At = at
			r.log.Add(slip)
		}
	}
}

// take decides what a line is, and reports whether it was of any use.
func (r *textReader) take(text string, at diag.Place) bool {
	if mailEnd.MatchString(text) {
		r.aside.isMail = false
	}
	if text == "" || strings.HasPrefix(text, "::") {
		r.endOfText()
		return false
	}
	if r.takeMail(text, at) {
		return false
	}
	p, namesPower := r.readPowerLine(text)
	if h, ok := r.readHeading(text); ok && (h.plain || !namesPower) {
		if r.part != pressPart || r.endsPress(h, text) {
			return r.openSection(h, at)
		}
		r.aside.heading, r.aside.warned = at, false
	}
	if namesPower && (r.part == pressPart || r.part == remarksPart) {
		r.warnIfReport(p, at)
	}
	if r.part == pressPart {
		return false
	}
	if part, ok := partHeaded(text); ok {
		r.beginPart(part)
		return true
	}
	if r.takeKindHeading(text, at) {
		return true
	}
	switch {
	case r.part == remarksPart:
		return false
	case namesPower && p.isDateline:
		r.closeParagraph()
		r.warnIfReport(p, at)
		return false
	case r.paragraph.dangles(r.vocabulary) && !(namesPower && strings.Contains(text, ":")):
		return r.continueParagraph(text, at)
	case namesPower:
		r.closeParagraph()
		r.paragraph = paragraph{power: p.power, player: p.player, text: diag.Text{Value: p.rest, At: at}}
		return true
	}
	return r.continueParagraph(text, at)
}

// endOfText ends a paragraph at an empty line. A power's orders may go on after it, as they do in double spacing.
func (r *textReader) endOfText() {
	r.readParagraph()
	r.paragraph.resting = true
}

func (r *textReader) openSection(h heading, at diag.Place) bool {
	r.closeParagraph()
	awaitsOrders := r.section.at.Line > 0 && r.part == ordersPart && len(r.section.heard) == 0
	isHeadline := h.prose && h.part == ordersPart
	if awaitsOrders && isHeadline {
		return false
	}
	if h.word == "autumn" && h.phase.Stage == board.FallMoves && r.autumnIsRetreats {
		h.phase = h.phase.Next()
	}
	r.beginPart(h.part)
	if h.part == pressPart {
		return true
	}
	r.section = section{heading: h, at: at, current: h.phase, heard: map[board.Phase]map[board.Power]bool{}}
	if h.plain && h.part == ordersPart {
		r.phase(h.phase) // it may have no orders at all
	}
	r.takeRest(h.rest, at)
	return true
}

// takeRest takes the orders that share a line with their heading.
func (r *textReader) takeRest(text string, at diag.Place) {
	if p, ok := r.readPowerLine(text); ok {
		r.paragraph = paragraph{power: p.power, player: p.player, text: diag.Text{Value: p.rest, At: at}}
	}
}

// takeKindHeading takes a line such as "Retreats:". If a power's own orders follow the colon, it is no heading.
func (r *textReader) takeKindHeading(text string, at diag.Place) bool {
	kind, rest, ok := kindHeaded(text)
	if !ok || r.section.at.Line == 0 {
		return false
	}
	if _, namesPower := r.readPowerLine(rest); rest != "" && !namesPower {
		return false
	}
	r.closeParagraph()
	r.part = ordersPart
	r.section.current = r.section.phaseOf(kind, len(r.section.heard[r.section.phase]) > 0)
	r.takeRest(rest, at)
	return true
}

// phaseOf finds the phase of some kind that a report of the section's season may include. Retreats that are
// printed before the moves are last season's.
func (s section) phaseOf(kind board.PhaseKind, afterMoves bool) board.Phase {
	phase := s.phase
	inSpring := phase.Stage <= board.SpringRetreats
	switch {
	case kind == phase.Kind(), kind == board.Movement:
		return phase
	case kind == board.Adjustments && inSpring:
		return board.Phase{Year: phase.Year - 1, Stage: board.Winter}
	case kind == board.Adjustments:
		return board.Phase{Year: phase.Year, Stage: board.Winter}
	case phase.Stage == board.Winter:
		return board.Phase{Year: phase.Year, Stage: board.FallRetreats}
	case afterMoves:
		return phase.Next()
	case inSpring:
		return board.Phase{Year: phase.Year - 1, Stage: board.FallRetreats}
	}
	return board.Phase{Year: phase.Year, Stage: board.SpringRetreats}
}

// phase returns the record's entry for a phase, which it adds if need be.
func (r *textReader) phase(phase board.Phase) *Phase {
	for _, known := range slices.Backward(r.record.Phases) {
		if known.Phase == phase {
			return known
		}
	}
	added := newPhase(phase, r.section.at)
	r.record.Phases = append(r.record.Phases, added)
	r.record.tooLong(r.section.at, r.log)
	return added
}
