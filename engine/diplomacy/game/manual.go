package game

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// A Manual is a game that the GM adjudicates. It keeps the seats, standbys, press and deadline.
type Manual struct {
	table
	last  *sitting
	ruled *Turn // the last that decided anything
}

// NewManual returns a game before its first issue.
func NewManual(charter *Charter) *Manual { return &Manual{table: table{charter: charter}} }

// Play takes the game through an issue. The turn is nil if the issue has no file for it.
func (m *Manual) Play(issue Issue, turn *Turn, log *diag.Log) Seating {
	season := ""
	if turn != nil {
		season = turn.Season.Value
	}
	s := m.sit(issue, turn, season, log)
	m.last = s
	if turn != nil && turn.Correction.Value != "" {
		s.correctEnding(m.ruled)
	}
	if s.begin() && s.ending == nil {
		if turn.Rules() {
			m.ruled = turn
		}
		s.reseat()
		recommended := s.settleByHand()
		if s.endByGM(); s.ending == nil {
			s.callStandbys(func(string) bool { return true }, recommended)
		}
	}
	s.close()
	return s.seating()
}

// correctEnding makes the ending what a turn's file now says (houserule 13). The rest of a manual turn is the GM's own words.
func (s *sitting) correctEnding(turn *Turn) {
	switch {
	case turn == nil:
		s.log.Errorf(s.turn.Correction.At, "there is no earlier turn to correct (houserule 13)")
	case !turn.Ends:
		s.ending, s.winners = nil, nil
	case s.ending == nil || !slices.Equal(s.winners, turn.Winners):
		s.end(EndedByGM, turn.Winners)
		s.ending.Remark = turn.End.Value
	}
}

// settleByHand takes the GM's word for who missed. Letters are filed only to show that a standby
// wrote or that a player resigns, so any text will do.
func (s *sitting) settleByHand() (recommended []Appointment) {
	var letters []Letter
	for _, l := range s.turn.Letters {
		if l.vacant() {
			continue
		}
		if l, receipt := s.admit(l); receipt.Fate == letter.Counted {
			letters = append(letters, l)
			s.reward(s.seats.of(l.Power), l.From)
		}
	}
	if !s.turn.Play {
		return nil
	}
	for i := range s.seats {
		seat := &s.seats[i]
		writers := seat.writers()
		if !seat.resigned && slices.Contains(s.turn.Missed, seat.power) {
			writers = writers[1:]
		}
		heard := false
		for _, writer := range writers {
			own := slices.DeleteFunc(slices.Clone(letters), func(l Letter) bool { return l.Power != seat.power || l.From != writer })
			if heard = writer == seat.holder || len(own) > 0; heard {
				s.senders[seat.power] = writer
				s.heardFrom(seat, writer)
				recommended = append(recommended, s.resign(seat, own, true))
				break
			}
		}
		if !heard {
			s.miss(seat)
		}
	}
	return recommended
}

// Standing tells the rest of the zine how the game stands after the issue just played.
func (m *Manual) Standing() Standing { return m.last.standing() }
