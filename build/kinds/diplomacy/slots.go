package diplomacy

import (
	"cmp"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// WriteSlots gives each power that is still in the game a slot, under a reminder of what it has to order.
func (r Review) WriteSlots(file *kind.TurnFile, _ int) {
	if len(r.Coming) > 0 {
		file.Remark("It is for %s.", game.Seasons(r.Coming))
	}
	file.Remark("Paste each letter whole between the quotes. A slot left empty counts as no orders received.")
	file.Remark("For a second letter, copy the slot, and give each its date.")
	file.Example(`headline = ""`, `notes = ""`)

	votes := r.voteExample()
	var first seats.Power
	for _, seat := range r.Seats {
		forces := r.Forces[seat.Power]
		if forces.Eliminated {
			continue
		}
		first = cmp.Or(first, seat.Power)
		seated.WritePlayer(file, seat, r.people)
		writeForces(file, forces)
		if !seat.Resigned {
			seated.WriteSlot(file, seat.Power, "", votes...)
		}
		seated.WriteStandbySlot(file, seat, r.people, votes...)
	}
	file.Example("[[press]]", "power = "+conf.Quote(string(first)), `dateline = ""`, `text = ""`)
}

// voteExample gives the line that votes on the open proposals, or no line if there are none.
func (r Review) voteExample() []string {
	var votes []string
	for _, proposal := range r.Proposals {
		votes = append(votes, conf.Key(proposal.ID)+` = "yes"`)
	}
	if votes == nil {
		return nil
	}
	return []string{"votes = { " + strings.Join(votes, ", ") + " }"}
}

func writeForces(file *kind.TurnFile, forces game.Forces) {
	if len(forces.Units) > 0 {
		file.Remark("Units: %s", strings.Join(forces.Units, ", "))
	}
	for _, retreat := range forces.Retreats {
		file.Remark("Must retreat: %s, to %s, or disband", retreat.Unit, diag.Series(retreat.Options, "or"))
	}
	proviso := ""
	if forces.Provisional {
		proviso = ", unless the retreats change that"
	}
	if forces.Builds > 0 {
		file.Remark("Has %s%s", diag.Count(forces.Builds, "build"), proviso)
	} else if forces.Removals > 0 {
		file.Remark("Has %s%s", diag.Count(forces.Removals, "removal"), proviso)
	}
	if forces.OnFile {
		file.Remark("Has orders on file, which count unless they are replaced")
	}
}
