package interpret

import (
	"fmt"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// noteGuess says what was guessed in reading a legal order.
func (t *phaseReader) noteGuess(st *order.Statement, names [3]*order.Name, all []candidate, r *reading) {
	best := &all[0]
	for i, pick := range best.picks {
		runnerUpDiffers := len(all) > 1 && all[1].viable() && all[1].picks[i] != pick
		rival := runnerUpDiffers && pick.Fit != order.Exact
		shared := len(names[i].Matches) > 1 && names[i].Matches[1].Fit == pick.Fit
		if pick.Fit.Guessed() || rival || shared {
			r.guess(names[i].Span, fmt.Sprintf("%q is taken for %s", t.words(names[i].Span), province(t.variant, pick.Province)))
		}
	}
	if st.Route != nil || st.Landing.Given() {
		t.noteRoute(st, r)
	}
	t.noteUnit(st.Unit, r.Order.Unit, r)
	t.noteUnit(st.Other, r.Order.Other, r)
	switch {
	case st.Mended:
		r.guess(st.Span, "part of it is misspelt or left out")
	case st.Instead && st.Certainty == order.Annotated:
		r.guess(st.Span, "it is taken to correct any earlier order to the unit")
	case st.Certainty.Doubtful(), r.claim == remote:
		r.guess(st.Span, "it is quoted, or stands among other words")
	case st.Unread:
		r.guess(st.Span, "the words after it are taken for chat")
	case st.Verbless() && !st.Heading.Adjusts():
		r.guess(st.Span, "it has no verb")
	}
}

func (t *phaseReader) noteUnit(written order.WrittenUnit, actual board.Unit, r *reading) {
	if !matches(written.Kind, actual.Kind) && !actual.Laden() && !written.Laden {
		r.guess(written.Span, "the unit in "+province(t.variant, actual.Province)+" is not "+article(written.Kind))
	}
	if written.Nation != board.Nobody && written.Nation != actual.Power {
		r.guess(written.Span, "the unit in "+province(t.variant, actual.Province)+" is "+t.variant.Nation(actual.Power).Adjective)
	}
	if written.Coast != board.NoCoast && actual.Coast != board.NoCoast && written.Coast != actual.Coast {
		r.guess(written.Span, "the fleet is on the "+actual.Coast.Name()+" coast")
	}
}

func article(k board.UnitKind) string {
	if k == board.Army {
		return "an army"
	}
	return "a fleet"
}

func (r *reading) guess(mark order.Span, text string) {
	if r.Guess == "" {
		r.Guess, r.mark = text, mark
	} else {
		r.Guess += ", and " + text
	}
}
