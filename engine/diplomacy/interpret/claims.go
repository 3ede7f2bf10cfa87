package interpret

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/houserule"
)

// A claim says how strongly a phase takes a statement. Anything less than firm is played only for
// one of the power's own units that has nothing stronger.
type claim uint8

const (
	unclaimed claim = iota
	remote          // it is probably talk, and is played only if the letter has nothing surer for the phase
	faint           // it may not be an order at all
	weak            // it is an order, but perhaps for another phase, or someone else's
	firm
)

// claims says how strongly the phase takes each statement. Verbs come first; headings decide what
// verbs leave open; and a statement's place in the letter limits what either can claim.
func (t *phaseReader) claims() []claim {
	claims := make([]claim, len(t.script.Statements))
	for i := range claims {
		st := &t.script.Statements[i]
		switch {
		case t.used[i]:
		case t.phase == board.Retreats:
			claims[i] = t.claimRetreat(st)
		case t.phase == board.Adjustments:
			claims[i] = t.claimAdjustment(st)
		default:
			claims[i] = t.claimMove(st)
		}
	}
	if t.phase == board.Movement {
		t.sortSeasons(claims)
	}
	t.main = t.findMainList(claims)
	for i, c := range claims {
		if c != unclaimed {
			claims[i] = min(c, t.trust(&t.script.Statements[i]))
			t.doubted[i] = claims[i] < c
		}
	}
	return claims
}

// sortSeasons decides about moves under another season's heading. Beside moves for this season they
// are old news or a plan; with none, the player has only mistaken the date.
func (t *phaseReader) sortSeasons(claims []claim) {
	var others []int
	current := false // some moves are surely for this season
	for i, c := range claims {
		st := &t.script.Statements[i]
		switch {
		case c == unclaimed:
		case t.compareSeason(st.Heading) != 0:
			others = append(others, i)
		case c == firm && st.Certainty == order.Firm:
			current = current || t.isWriters(st)
		}
	}
	for n, i := range others {
		st := &t.script.Statements[i]
		switch {
		case current && (!st.Heading.Ended || t.compareSeason(st.Heading) > 0):
			claims[i] = unclaimed
		case current:
			claims[i] = faint
		case n == 0 && (st.Heading.Season != order.Autumn || !t.retreated):
			t.warn(st.Span, "", houserule.Precedence.Cite("these moves are headed for another season, and are played for %s"), t.Phase.Season())
		}
	}
}

// wasDestroyed reports whether st names a unit of the power's that the last moves left with no retreat.
func (t *phaseReader) wasDestroyed(st *order.Statement) bool {
	if len(t.past) == 0 || len(st.Unit.Matches) == 0 {
		return false
	}
	at := st.Unit.Matches[0].Province
	return !t.ownUnit(at).Exists() && slices.ContainsFunc(t.past[0].Happenings, func(h Happening) bool {
		return h.Event == order.Disbands && h.Unit.Power == t.power && h.Unit.Province == at
	})
}

// compareSeason is 0 if a heading could be for these moves, and negative if it is for earlier ones.
func (t *phaseReader) compareSeason(h order.Heading) int {
	named := board.Phase{Year: t.Phase.Year, Stage: board.SpringMoves}
	switch h.Season {
	case order.Fall, order.Autumn:
		named.Stage = board.FallMoves
	case order.Spring:
	default:
		return 0
	}
	switch year := int(h.Year); {
	case year >= 100:
		named.Year = year
	case year > 0:
		named.Year += year - named.Year%100
	case named.Stage != t.Phase.Stage && t.retreated:
		return -1
	case named.Stage != t.Phase.Stage:
		return 1
	}
	return named.Compare(t.Phase)
}

// underRetreats reports whether st could be a retreat, and the last heading before it was of retreats.
func underRetreats(st *order.Statement) bool {
	h := st.Heading
	headed := h.Topic == order.OfRetreats || h.Topic == order.NoTopic && h.Season == order.Summer
	leaves := st.Kind == order.Move || st.Kind == order.OffBoard || st.Kind == order.Disband
	return headed && (leaves || st.Verbless())
}

// listedAsRetreat is underRetreats for a statement in the heading's own line or paragraph.
func listedAsRetreat(st *order.Statement) bool { return underRetreats(st) && !st.Heading.Ended }

// listedAsAdjustment reports whether st has no verb of a move, and is in a list of builds or removals.
func listedAsAdjustment(st *order.Statement) bool {
	couldAdjust := st.Verbless() || st.Kind == order.OffBoard
	return couldAdjust && st.Heading.Adjusts() && !st.Heading.Ended
}

func (t *phaseReader) claimMove(st *order.Statement) claim {
	switch {
	case st.Kind.Phase() != board.Movement:
		return unclaimed
	case underRetreats(st):
		if st.Heading.Ended || t.retreated {
			return weak
		}
		return unclaimed
	case listedAsAdjustment(st):
		return unclaimed
	case st.Verbless():
		return faint
	case st.Kind == order.OffBoard && !t.namesOwnUnit(st.Unit, t.variant.MayLeaveBoard):
		return weak
	}
	return firm
}

func (t *phaseReader) claimRetreat(st *order.Statement) claim {
	if st.Certainty == order.Contingent && !t.moved && !t.onePhase {
		return unclaimed
	}
	leaves := st.Kind.Phase() == board.Retreats || st.Kind == order.OffBoard || listedAsRetreat(st)
	if leaves && !t.moved && t.wasDestroyed(st) {
		return firm
	}
	if !t.namesOwnUnit(st.Unit, board.Unit.Exists) {
		isRetreat := st.Kind == order.Retreat || listedAsRetreat(st)
		if !t.moved && isRetreat && t.misnamed(st) {
			return firm
		}
		return unclaimed
	}
	h := st.Heading
	headed := underRetreats(st) || h.Season == order.Autumn && !t.moved
	mayStandIn := !t.moved && st.Certainty != order.Quoted
	switch {
	case st.Certainty == order.Contingent:
		return weak
	case st.Kind == order.Retreat:
		return firm
	case h.Adjusts() && !h.Ended && t.moved:
		return unclaimed
	case st.Verbless() && listedAsRetreat(st): // void, but its writer must be told
		return weak
	case st.Kind == order.Disband && !h.Adjusts(), st.Kind == order.OffBoard, st.Kind == order.Move && headed:
		return firm
	case st.Kind == order.Disband, mayStandIn && (st.Kind == order.Move || st.Kind == order.Remove):
		return weak
	}
	return unclaimed
}

// misnamed reports whether a retreat that names no dislodged unit was surely meant for one. If it
// names a unit on the board, or where one is going, it is a plan for next time and stays secret.
func (t *phaseReader) misnamed(st *order.Statement) bool {
	ours := func(u board.Unit) bool { return u.Power == t.power }
	if !slices.ContainsFunc(t.Dislodged, func(d board.Dislodged) bool { return ours(d.Unit) }) {
		return false
	}
	for _, m := range st.Unit.Matches {
		reached := slices.ContainsFunc(t.script.Statements, func(other order.Statement) bool {
			return other.Kind == order.Retreat && slices.Contains(other.To.Matches, m)
		})
		if reached || ours(t.UnitAt(m.Province)) {
			return false
		}
	}
	return true
}

func (t *phaseReader) claimAdjustment(st *order.Statement) claim {
	switch {
	case st.Kind.Phase() == board.Adjustments:
		return firm
	case listedAsRetreat(st):
		return unclaimed

	case st.Kind == order.Disband && (t.removable(st) || st.Heading.Adjusts()), listedAsAdjustment(st):
		return firm
	case !st.Verbless():
		return unclaimed
	case t.adjustment(st) == order.Build, st.Heading.Adjusts(), st.Form == order.Dashed:
		return weak
	}
	return unclaimed
}

// removable reports whether the power must remove a unit, and st names one of its own.
func (t *phaseReader) removable(st *order.Statement) bool {
	return t.due.Removals > 0 && t.namesOwnUnit(st.Unit, board.Unit.Exists)
}

// adjustment says whether a unit named with no verb is to be built or removed.
func (t *phaseReader) adjustment(st *order.Statement) order.Kind {
	topic := st.Heading.Topic
	if topic == order.OfRemovals || topic != order.OfBuilds && t.removable(st) {
		return order.Remove
	}
	return order.Build
}

// namesOwnUnit reports whether a unit as written could be one of the power's own that passes a test.
func (t *phaseReader) namesOwnUnit(written order.WrittenUnit, test func(board.Unit) bool) bool {
	for _, m := range t.meaningsOf(written) {
		u := t.ownUnit(m.Province)
		plausible := m.Fit == written.Matches[0].Fit || written.Kind == u.Kind
		if u.Exists() && test(u) && plausible {
			return true
		}
	}
	return false
}
