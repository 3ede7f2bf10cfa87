package game

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
)

// "All units hold" is no order by the usual houserules, which want each unit named. A zine may allow it.
// It then stands for a hold by each unit that has no order of its own, and so is not a missed turn.

// allHoldPattern matches a whole sentence, so that "if we all hold the line" is left as chat.
var allHoldPattern = lazy.Compile(`(?i)(?:^|[.;:!,])[\s*•-]*(` +
	`(?:all(?: of)?(?: my| the)?(?: others?| remaining)?(?: units)?|everything(?: else)?|the rest|(?:other|remaining) units)` +
	`(?: to| will)? (?:holds?|stands?|h)|hold (?:all(?: my)?(?: units)?|everything)` +
	`)(?:,? please)?\s*(?:[.;!]|$)`)

// findAllHold returns the words in which a letter's writer tells all units to hold, if there are any.
func findAllHold(text diag.Text) diag.Text {
	if !mayHoldAll(text.Value) {
		return diag.Text{}
	}
	for _, line := range letter.Open(text) {
		match := allHoldPattern.FindStringSubmatchIndex(line.Text)
		if line.Part == letter.New && match != nil && !isConditional(line.Text[:match[2]]) {
			return diag.Text{Value: line.Text[match[2]:match[3]], At: line.PlaceOf(match[2])}
		}
	}
	return diag.Text{}
}

// mayHoldAll is a quick test that spares nearly every letter a second reading.
func mayHoldAll(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"all ", " all", "everything", "the rest", "units"}, func(word string) bool {
		return strings.Contains(text, word)
	})
}

func isConditional(before string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(before)), func(word string) bool {
		return word == "if" || word == "unless" || strings.HasPrefix(word, "otherwise")
	})
}

// noteAllHold makes "All units hold" count in a letter, or else tells the GM why a letter that has
// nothing more is a missed turn.
func (r *round) noteAllHold(set *orderSet) {
	if !r.houserules.AllHold && set.hasOrders() {
		return
	}
	found := findAllHold(set.Text)
	switch {
	case found.Value == "":
	case r.houserules.AllHold:
		set.allHold = found
		set.weight = interpret.SurelyOrders
		set.receipt.Chat = slices.DeleteFunc(slices.Clone(set.receipt.Chat), func(chat diag.Text) bool {
			return strings.Trim(chat.Value, ".;! ") == found.Value
		})
	default:
		set.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       found.At,
			Mark:     found.Value,
			Text:     houserule.OrderForm.Citef("%q is not taken for an order: each unit needs its own", found.Value),
			Hint:     "to allow it, add under [houserules]: all_hold = true",
		})
	}
}

// blanketHolds gives the holds that a layer of letters means by "All units hold". Ordered is what
// those letters say of particular units, which stands.
func (r *round) blanketHolds(in *inbox, layer []*orderSet, ordered []interpret.Entry) []interpret.Entry {
	i := slices.IndexFunc(layer, func(s *orderSet) bool { return s.allHold.Value != "" })
	if i < 0 || r.position.Phase.Kind() != board.Movement {
		return nil
	}
	v := r.setup.Variant
	var lines []string
	for _, u := range r.position.UnitsOf(in.power) {
		lines = append(lines, v.UnitText(u, board.Codes)+" H")
	}
	spelledOut := interpret.Letter{Text: diag.Text{Value: strings.Join(lines, "\n")}}
	holds := interpret.Open(v, in.power, spelledOut, r.rules, new(diag.Log)).Read(r.position, nil)
	holds = slices.DeleteFunc(holds, func(hold interpret.Entry) bool {
		return slices.ContainsFunc(ordered, func(e interpret.Entry) bool { return e.Unit == hold.Unit })
	})
	for j := range holds {
		holds[j].Text = layer[i].allHold.Value
		holds[j].At = layer[i].allHold.At
	}
	return holds
}
