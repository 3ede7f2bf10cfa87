package order

// Under the British calendar, builds and removals are sent before the player knows how many there
// will be. This file reads the conditions on that number: "If I get a build", "If +2", "If I must remove one".

// dueFillers add nothing to such a condition.
var dueFillers = []string{
	"i", "we", "im", "there", "theres", "is", "are", "am", "do", "a", "an", "any", "the", "to", "at",
	"more", "extra", "new", "make", "go", "end", "by", "of", "still", "be", "with", "own",
}

// A dueScan is what has been noticed in such a condition.
type dueScan struct {
	Test
	directed bool // Event has been set
	owed     bool // it speaks of what is due, and not of what was done
	total    bool // its number is one reached, as in "up to 5", and not a change
	centres  bool // it speaks of centres
	atLeast  bool
	ordinal  bool // it says "a second" or "a third"
	negated  bool
}

func (d *dueScan) direct(e Event) bool {
	if d.directed {
		return false // the second verb of "If I get a build, build A Par"
	}
	d.Event, d.directed = e, true
	return true
}

// isBareCount reports whether a number was given, with no word of what it counts.
func (d *dueScan) isBareCount() bool { return d.Count > 0 && !d.directed && !d.centres }

// lastDue returns the letter's last condition so far, if that tests the builds or removals due.
func (p *parser) lastDue() *Test {
	if len(p.conditions) == 0 {
		return nil
	}
	return p.conditions[len(p.conditions)-1].due()
}

// ofDue reads a test of how many builds or removals the writer has.
func (c *conditionReader) ofDue() *Condition {
	d := dueScan{Test: Test{Power: c.writer}}
	saysI := c.tok().says("i", "we")
	for !c.unitAt(0) && c.dueWord(&d) {
	}
	if d.ordinal { // "If I get a second" can only be of builds
		d.direct(MayBuild)
	}
	if earlier := c.lastDue(); earlier != nil && d.isBareCount() { // "If I get two builds, ...; if only one, ..."
		d.direct(earlier.Event)
	}
	gainsAtLeast := d.atLeast && d.directed // "If I gain at least 2 centres"
	if d.total && d.centres && !gainsAtLeast {
		d.Event, d.Exactly = HasCenters, !d.atLeast
		return negateIf(d.negated, simple(d.Test))
	}
	owed := d.owed || !saysI
	if !d.directed || !owed {
		return nil
	}
	return negateIf(d.negated, simple(d.Test))
}

// dueWord reads one word of the test into d.
func (c *conditionReader) dueWord(d *dueScan) bool {
	if d.Count == 0 {
		d.Count = c.count()
		if d.Count > 0 {
			isChange := c.tok().says("more", "extra", "new", "less", "fewer")
			d.total = !isChange && c.tokens[c.pos-2].says("to", "with", "have", "own", "least")
			return true
		}
	}
	t := c.tok()
	signed := c.peek(1).shape == number
	switch {
	case d.directed && t.says("i", "we"): // the next clause has begun
		return false
	case t.says("built", "removed", "disbanded", "destroyed"):
		return false
	case t.shape == plus && signed, t.says("plus", "up"):
		d.owed = true
		return c.acceptIf(d.direct(MayBuild))
	case t.shape == dash && signed, t.says("minus", "down"):
		d.owed = true
		return c.acceptIf(d.direct(MustRemove))
	case t.role == wordBuild:
		return c.acceptIf(d.direct(MayBuild))
	case t.plays(wordRemove, wordDisband):
		return c.acceptIf(d.direct(MustRemove))
	case t.says("gain", "gains"):
		d.owed = d.owed || c.peek(1).shape != word
		return c.acceptIf(d.direct(MayBuild))
	case t.says("lose"):
		return c.acceptIf(d.direct(MustRemove))
	case t.says("get", "got", "have", "earn", "can", "may", "must", "need", "due", "owed", "allowed", "able", "entitled", "forced",
		"required", "needed", "available", "unit", "units"):
		d.owed = true
	case t.says("centre", "centres", "center", "centers", "dot", "dots", "sc"):
		d.owed, d.centres = true, true
	case t.says("only", "just", "exactly"):
		d.Exactly = true
	case t.says("second"):
		d.Count, d.ordinal = 2, true
	case t.says("third"):
		d.Count, d.ordinal = 3, true
	case t.role == wordNot, t.says("cant", "cannot"):
		d.negated = !d.negated
		d.owed = d.owed || t.role != wordNot
	case t.text == "least", t.role == wordOr && c.peek(1).text == "more":
		d.atLeast = true
	case !t.says(dueFillers...):
		return false
	}
	c.pos++
	return true
}

// due returns the test that b makes of the builds or removals due, or nil if it makes none.
func (b *Branch) due() *Test {
	c := b.Condition
	if c != nil && c.Logic == None {
		c = c.Parts[0]
	}
	if c == nil || c.Test.Event != MayBuild && c.Test.Event != MustRemove {
		return nil
	}
	return &c.Test
}

// dislodged returns the test if b is taken when a unit is dislodged, and nil if not.
func (b *Branch) dislodged() *Test {
	if b.Condition == nil || b.Otherwise || b.Condition.Test.Event != IsDislodged {
		return nil
	}
	return &b.Condition.Test
}

// takeVerbFromCondition completes an order by the condition over it: "If +1: F Bre" is a build,
// and "If A Bur is dislodged, A Bur-Gas" a retreat.
func (s *Statement) takeVerbFromCondition() {
	for b := s.Branch; b != nil; b = b.Outer {
		if test := b.dislodged(); test != nil && s.Kind == Move && s.Unit.mayMean(test.From) {
			s.Kind = Retreat
		}
		test := b.due()
		if test == nil {
			continue
		}
		if s.Verbless() {
			s.Kind, s.Form = Build, Whole
			if test.Event == MustRemove {
				s.Kind = Remove
			}
		}
		if !b.Otherwise {
			s.ForCount = max(s.ForCount, test.Count, 1)
		}
	}
}
