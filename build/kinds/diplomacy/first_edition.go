package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/seats"
)

// The first release's reader is gone, but a report prints each order as it was written. So an edit
// shows in two ways: a printed order is no longer in its power's letters, or a power's orders have
// changed though its letters are so plain that every edition reads them alike.

// FirstEditionFits looks for those two signs. With neither, it wants some change that reading could make.
func (r *runner) FirstEditionFits(issue *kind.Issue, turns []int) bool {
	published := issue.Published.(*Facts)
	was, now := stepsOf(published.Report), stepsOf(r.played.Report)
	var doubtful []seats.Power // those whose letters may now be read differently
	for _, power := range published.Seating.Powers {
		letters := r.lettersOf(power, turns)
		if !wereWrittenIn(letters, ordersOf(power, was...)) {
			return false
		}
		if !r.readAlike(letters) {
			doubtful = append(doubtful, power)
		}
	}
	if len(doubtful) == 0 {
		return false
	}
	// Only the first phase that differs tells, since after it even plain orders may fare differently.
	for i := range min(len(was), len(now)) {
		if was[i].Phase != now[i].Phase {
			return true
		}
		changed := slices.DeleteFunc(slices.Clone(published.Seating.Powers), func(power seats.Power) bool {
			return slices.Equal(readings(ordersOf(power, was[i])), readings(ordersOf(power, now[i])))
		})
		if len(changed) > 0 {
			return !slices.ContainsFunc(changed, func(power seats.Power) bool { return !slices.Contains(doubtful, power) })
		}
	}
	samePasses := func(a, b game.Verdict) bool { return a.Passes == b.Passes }
	sameVotes := slices.EqualFunc(published.Verdicts, r.played.Verdicts, samePasses)
	sameMisses := slices.Equal(published.Seating.NMR, r.played.Seating.NMR)
	sameTurn := len(was) == len(now) && sameVotes && sameMisses
	// If all that is the same, any other difference is the GM's own doing. With none, the reader has
	// only found a fault that it once passed over.
	return !sameTurn || len(r.differences) == 0
}

// stepsOf lists the phases that a report prints, with those of a turn that it corrects.
func stepsOf(report game.Report) []record.Step {
	if report.Erratum == nil {
		return report.Steps
	}
	return slices.Concat(report.Erratum.Steps, report.Steps)
}

func ordersOf(power seats.Power, steps ...record.Step) (orders []record.Order) {
	for _, step := range steps {
		for _, order := range step.Orders {
			if order.Power == string(power) {
				orders = append(orders, order)
			}
		}
	}
	return orders
}

// readings gives the orders that were not void, in the plain form.
func readings(orders []record.Order) (read []string) {
	for _, order := range orders {
		if order.Read != nil {
			read = append(read, *order.Read)
		}
	}
	slices.Sort(read)
	return read
}

// lettersOf gathers all that may have been read for a power: its letters, those that name no power, and its neutral orders.
func (r *runner) lettersOf(power seats.Power, turns []int) (letters []game.Letter) {
	for _, number := range turns {
		for _, l := range r.turns[number].Letters {
			if !l.Blank() && (l.Power == power || l.Power == "") {
				letters = append(letters, l)
			}
		}
	}
	if text, ok := r.setup.Neutral[power]; ok {
		var neutral game.Letter
		neutral.Text = text
		letters = append(letters, neutral)
	}
	return letters
}

// wereWrittenIn reports whether the words of each order are in the letters.
func wereWrittenIn(letters []game.Letter, orders []record.Order) bool {
	var all strings.Builder
	for _, l := range letters {
		all.WriteString(whitespace.Collapse(l.Text.Value) + "\n")
	}
	for _, order := range orders {
		words := whitespace.Collapse(order.Text)
		text := all.String()
		// "A Par-Bur" is not to be found within "A Mar S A Par-Bur".
		for _, other := range orders {
			longer := whitespace.Collapse(other.Text)
			if strings.HasSuffix(longer, " "+words) && plainOrder.MatchString(longer) {
				text = strings.Replace(text, longer, "", 1)
			}
		}
		if !strings.Contains(text, words) {
			return false
		}
	}
	return true
}

const (
	plainPlace = `([a-z]{3})(?:/[nsew]c|\([nsew]c\))?`
	plainUnit  = `[af](?: ` + plainPlace + `| ?\(` + plainPlace + `\))`
	plainMove  = ` ?- ?` + plainPlace
)

// plainOrder matches one order in its shortest form, and captures the provinces.
var plainOrder = lazy.Compile(`(?i)^(?:(?:build|remove) ` + plainUnit + `|` +
	plainUnit + `(?:` + plainMove + `| h| holds?| [sc] ` + plainUnit + `(?:` + plainMove + `)?))$`)

// readAlike reports whether every edition makes the same of one power's letters.
func (r *runner) readAlike(letters []game.Letter) bool {
	var envelopes []letter.Letter
	for _, l := range letters {
		envelopes = append(envelopes, l.Envelope())
		if len(l.ReadAs)+len(l.AsWritten) > 0 {
			return false
		}
		for _, order := range strings.FieldsFunc(l.Text.Value, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
			if !r.isPlain(strings.TrimSpace(order)) {
				return false
			}
		}
	}
	return !letter.TimesMayDecide(envelopes)
}

// isPlain reports whether an order is in its shortest form, with no name that needs guessing at.
func (r *runner) isPlain(order string) bool {
	match := plainOrder.FindStringSubmatch(order)
	if match == nil {
		return order == ""
	}
	return !slices.ContainsFunc(match[1:], func(name string) bool {
		_, err := r.setup.Variant.ParseProvince(name)
		return name != "" && err != nil
	})
}
