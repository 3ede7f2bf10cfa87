package interpret

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A claim says how strongly a phase takes a statement. Anything less than firm is played only for
// one of the power's own units that has nothing stronger.
type claim uint8

const (
	unclaimed claim = iota
	faint
	weak
	firm
)

// claims sorts the statements that are left. Verbs come first; headings decide what verbs leave open.
func (t *turn) claims() []claim {
	claims := make([]claim, len(t.script.Statements))
	var otherSeason []int
	current := false
	for i := range claims {
		st := &t.script.Statements[i]
		switch {
		case t.spent[i]:
		case t.alone:
			claims[i] = t.claimAlone(st)
		case t.phase == board.Retreats:
			claims[i] = t.claimRetreat(st)
		case t.phase == board.Adjustments:
			claims[i] = t.claimAdjustment(st)
		default:
			if claims[i] = t.claimMove(st); claims[i] != unclaimed && t.compareSeason(st.Heading) != 0 {
				otherSeason = append(otherSeason, i)
			} else if claims[i] == firm && st.Footing == order.Firm {
				current = true
			}
		}
		if st.Footing == order.Implied || !t.alone && st.Footing.Doubtful() {
			claims[i] = min(claims[i], faint)
		}
	}
	t.sortSeasons(claims, otherSeason, current)
	return claims
}

// sortSeasons decides about moves under another season's heading. Beside moves for this season they
// are old news or a plan; with none, the player has only mistaken the date.
func (t *turn) sortSeasons(claims []claim, others []int, current bool) {
	for n, i := range others {
		st := &t.script.Statements[i]
		switch {
		case current && (!st.Heading.Lapsed || t.compareSeason(st.Heading) > 0):
			claims[i] = unclaimed
		case current:
			claims[i] = faint
		case n == 0 && (st.Heading.Season != order.Autumn || !t.retreated):
			t.warn(st.Span, "", "these moves are headed for another season, and are played for %s (houserule 7)", t.Phase.Season())
		}
	}
}

// compareSeason is 0 if a heading could be for these moves, and negative if it is for earlier ones.
func (t *turn) compareSeason(h order.Heading) int {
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

func bare(st *order.Statement) bool { return st.Form == order.Bare || st.Form == order.Dashed }

// underRetreats reports whether st could be a retreat, and is headed as one.
func underRetreats(st *order.Statement) bool {
	h := st.Heading
	return (h.Topic == order.OfRetreats || h.Topic == order.NoTopic && h.Season == order.Summer) &&
		(st.Kind == order.Move || st.Kind == order.OffBoard || st.Kind == order.Disband || bare(st))
}

func (t *turn) claimMove(st *order.Statement) claim {
	h := st.Heading
	switch {
	case st.Kind.Phase() != board.Movement:
		return unclaimed
	case underRetreats(st):
		if h.Lapsed || t.retreated {
			return weak
		}
		return unclaimed
	case (bare(st) || st.Kind == order.OffBoard) && h.Adjusts() && !h.Lapsed:
		return unclaimed
	case bare(st):
		return faint
	case st.Kind == order.OffBoard && !t.names(st.Unit, t.variant.MayLeaveBoard):
		return weak
	}
	return firm
}

func (t *turn) claimRetreat(st *order.Statement) claim {
	h := st.Heading
	headed := underRetreats(st) || h.Season == order.Autumn && !t.moved
	if st.Footing == order.Provisional && !t.moved {
		return unclaimed
	}
	if !t.names(st.Unit, board.Unit.Exists) {
		if !t.moved && (st.Kind == order.Retreat || underRetreats(st) && !h.Lapsed) && t.misnamed(st) {
			return firm
		}
		return unclaimed
	}
	switch {
	case st.Footing == order.Provisional:
		return weak
	case st.Kind == order.Retreat:
		return firm
	case h.Adjusts() && !h.Lapsed && t.moved:
		return unclaimed
	case st.Kind == order.Disband && !h.Adjusts(), st.Kind == order.OffBoard, st.Kind == order.Move && headed:
		return firm
	case st.Kind == order.Disband, !t.moved && st.Footing != order.Quoted && (st.Kind == order.Move || st.Kind == order.Remove):
		return weak
	}
	return unclaimed
}

// misnamed reports whether a retreat that names no dislodged unit was surely meant for one. If it
// names a unit on the board, or where one is going, it is a plan for next time and stays secret.
func (t *turn) misnamed(st *order.Statement) bool {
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

func (t *turn) claimAdjustment(st *order.Statement) claim {
	h := st.Heading
	removable := t.due.Removals > 0 && t.names(st.Unit, board.Unit.Exists)
	switch {
	case st.Kind.Phase() == board.Adjustments:
		return firm
	case underRetreats(st) && !h.Lapsed:
	case st.Kind == order.Disband && (removable || h.Adjusts()):
		return firm
	case (bare(st) || st.Kind == order.OffBoard) && h.Adjusts() && !h.Lapsed:
		return firm
	case bare(st) && (t.adjustment(st) == order.Build || h.Adjusts() || st.Form == order.Dashed):
		return weak
	}
	return unclaimed
}

// adjustment says whether a unit named with no verb is to be built or removed.
func (t *turn) adjustment(st *order.Statement) order.Kind {
	topic := st.Heading.Topic
	if topic == order.OfRemovals || topic != order.OfBuilds && t.due.Removals > 0 && t.names(st.Unit, board.Unit.Exists) {
		return order.Remove
	}
	return order.Build
}

// claimAlone takes everything but a retreat sent with a move, and that move in the retreat phase.
func (t *turn) claimAlone(st *order.Statement) claim {
	if st.Footing == order.Provisional && t.phase != board.Retreats {
		return unclaimed
	}
	return firm
}

// names reports whether a unit as written could be one of the power's own that passes a test.
func (t *turn) names(written order.Piece, test func(board.Unit) bool) bool {
	for _, m := range written.Matches {
		u := t.own(m.Province)
		if u.Exists() && test(u) && (m.Fit == written.Matches[0].Fit || written.Kind == u.Kind) {
			return true
		}
	}
	return false
}
