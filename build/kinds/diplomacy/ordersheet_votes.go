package diplomacy

import (
	"strings"

	"jikai/build/compose"
	"jikai/build/document/ordersheet"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/request"
	"jikai/engine/postal/seats"
)

// votes has a slot for each proposal.
func (s *sheetWriter) votes() ordersheet.Part {
	part := ordersheet.Part{Title: s.w.Say("sheet.votes")}
	for _, p := range s.report.Proposals {
		vote := func(answer string) ordersheet.Choice {
			return ordersheet.Choice{Text: s.voteLine(p, answer), Steps: []ordersheet.Step{{Label: s.w.Say("sheet." + answer)}}}
		}
		part.Slots = append(part.Slots, ordersheet.Slot{
			ID:      "vote " + p.ID,
			Name:    strings.TrimSuffix(compose.Sentence(p.In(s.w)), "."),
			Choices: []ordersheet.Choice{vote("yes"), vote("no")},
		})
	}
	return part
}

// voteLine names a proposal by its id. An id may be a word that means something else to the reader
// of votes, such as "a" or "no", and then the proposal is spelled out.
func (s *sheetWriter) voteLine(p game.Proposal, answer string) string {
	reader := request.Reader{Variant: s.v, Writer: s.power}
	for _, open := range s.report.Proposals {
		proposal := request.Proposal{ID: open.ID, Concession: open.Kind == seats.Concession}
		for _, name := range open.Powers {
			power, _ := s.v.ParsePower(string(name))
			proposal.Powers = append(proposal.Powers, power)
		}
		reader.Open = append(reader.Open, proposal)
	}
	start := "I vote " + answer + " on "
	line := start + p.ID + "."
	if found := reader.Find(line); len(found) == 1 {
		isOurs := found[0].Kind == request.Vote && found[0].Proposal.ID == p.ID
		if isOurs && found[0].Yes == (answer == "yes") {
			return line
		}
	}
	return start + p.String() + "."
}
