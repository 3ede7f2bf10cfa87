package seats

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A Manual is a game that the GM adjudicates by hand. It keeps only the seats, standbys, press and deadline.
type Manual struct {
	state       State
	last        *Round      // the issue just played
	lastTurn    *ManualTurn // its turn file, if it has one
	correctable *ManualTurn // the turn that a correction would apply to
}

// A ManualTurn is a Manual game's turn file. Its letters are filed only to show that a standby wrote
// or that a player resigns, so any text will do.
type ManualTurn struct {
	Turn
	Letters []Letter
	Missed  []Power // by the GM's word
}

// NewManual returns a game before its first issue.
func NewManual(charter *Charter) *Manual { return &Manual{state: NewState(charter)} }

// Play takes the game through an issue. The turn is nil if the issue has no file for it.
func (m *Manual) Play(issue Issue, turn *ManualTurn, log *diag.Log) Seating {
	m.lastTurn = turn
	if turn == nil {
		m.last = m.state.NewRound(issue, nil, "", log)
		m.last.Begin(nil)
	} else {
		m.last = m.state.NewRound(issue, &turn.Turn, progress.Season(turn.Season.Value), log)
		m.playTurn(m.last, turn)
	}
	m.last.Close()
	return m.last.Seating()
}

func (m *Manual) playTurn(r *Round, turn *ManualTurn) {
	if turn.Corrects() {
		m.correctEnding(r)
	}
	letters := slices.DeleteFunc(slices.Clone(turn.Letters), Letter.Unfilled)
	var places []diag.Place
	for _, l := range letters {
		places = append(places, l.At)
	}
	if !r.Begin(places) || r.Over() {
		return
	}
	if turn.Decides() {
		m.correctable = turn
	}
	r.Reseat()
	letters = r.admitAll(letters)
	var recommended []Appointment
	if turn.Play {
		recommended = r.settleByHand(letters, turn.Missed)
	}
	r.EndByGM()
	if !r.Over() {
		r.CallStandbys(func(Power) bool { return true }, recommended)
	}
}

// correctEnding makes the ending what the corrected turn's file now says. The rest of a manual turn
// is the GM's own words, so there is nothing else to play again.
func (m *Manual) correctEnding(r *Round) {
	corrected := m.correctable
	if corrected == nil {
		houserule.Corrections.Errorf(r.log, r.turn.Correction.At, "there is no earlier turn to correct")
		return
	}
	if !corrected.Ends {
		r.Reopen()
		return
	}
	unchanged := r.Over() && slices.Equal(r.winners, corrected.Winners) && r.ending.Remark == corrected.End.Value
	if !unchanged {
		r.End(EndedByGM, corrected.Winners)
		r.ending.Remark = corrected.End.Value
	}
}

// admitAll returns the letters that count, and rewards the standbys who sent them.
func (r *Round) admitAll(letters []Letter) (counted []Letter) {
	for _, l := range letters {
		if receipt := r.Admit(&l); receipt.Fate == letter.Counted {
			counted = append(counted, l)
			r.Reward(r.seats.of(l.Power), l.From)
		}
	}
	return counted
}

// settleByHand rules on who missed, who takes over and who resigns. It returns the standbys recommended.
func (r *Round) settleByHand(letters []Letter, missed []Power) (recommended []Appointment) {
	for _, seat := range r.Seats() {
		writer, own, heard := writerByHand(seat, letters, slices.Contains(missed, seat.Power))
		if !heard {
			r.Miss(seat)
			continue
		}
		r.NoteSender(seat, writer)
		r.HeardFrom(seat, writer)
		recommended = append(recommended, r.Resign(seat, own, true))
	}
	return recommended
}

// writerByHand finds who played a seat, and their letters. The holder is taken to have written
// unless the GM says otherwise; anyone else needs a letter.
func writerByHand(seat *Seat, letters []Letter, holderMissed bool) (writer person.ID, own []Letter, heard bool) {
	writers := seat.Writers()
	if holderMissed && !seat.Resigned {
		writers = writers[1:]
	}
	for _, writer := range writers {
		own := slices.DeleteFunc(slices.Clone(letters), func(l Letter) bool { return l.Power != seat.Power || l.From != writer })
		if writer == seat.Holder || len(own) > 0 {
			return writer, own, true
		}
	}
	return "", nil, false
}

// Adopt sets the game to what the issue just played had published, and lists what differed.
func (m *Manual) Adopt(p Published) (differences []string) {
	r := m.last
	if r.Status() != p.Status {
		differences = []string{r.StatusChange(p)}
	} else {
		differences = EndingChanges(p.Seating, r.Seating())
	}
	differences = append(differences, r.Adopt(p)...)
	if r.JustEnded() && m.lastTurn != nil { // it can be corrected, even if its file now decides nothing
		m.correctable = m.lastTurn
	}
	return differences
}

// Cast gives the people in the game as it stands.
func (m *Manual) Cast() person.Cast { return m.state.Cast() }

// Press gives the press of the issue just played.
func (m *Manual) Press(log *diag.Log) []letter.Item { return m.last.Press(nil, log) }

// Statements gives the end-game statements of the issue just played.
func (m *Manual) Statements(log *diag.Log) []letter.Statement { return m.last.Statements(log) }

// Review gives the GM's view of the issue just played.
func (m *Manual) Review() Review { return m.last.Review() }

// Standing tells the rest of the program how the game stands after the issue just played.
func (m *Manual) Standing() Standing { return m.last.Standing() }
