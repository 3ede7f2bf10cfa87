package game

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/letter"
)

// Seating is what an issue prints of who plays a game. It is public, and names people as they are printed.
type Seating struct {
	Powers  []string          `json:"powers"` // in their printed order
	Players map[string]string `json:"players"`
	// SignedUp is set while the game is forming, and FirstDeadline too if it is known.
	SignedUp      []string `json:"signed_up,omitempty"`
	FirstDeadline date.Day `json:"first_deadline,omitzero"`
	Starts        bool     `json:"starts,omitempty"` // in this issue

	PressPolicy letter.Policy     `json:"press_policy"`
	NMR         []string          `json:"nmr"`
	Standbys    map[string]string `json:"standbys"`         // called for the next deadline
	Earned      []string          `json:"earned,omitempty"` // the seats whose standbys earned a free issue
	Resigned    []string          `json:"resigned,omitempty"`
	Disorder    []string          `json:"civil_disorder,omitempty"`
	Rulings     []Ruling          `json:"rulings,omitempty"`

	Winners []string `json:"winners"`
	Ending  *Ending  `json:"ending,omitempty"`
	// Tenures is set in the issue that ends the game.
	Tenures []Tenure `json:"tenures,omitempty"`
}

// A Ruling explains to the readers something that the houserules decided.
type Ruling struct {
	Text      string `json:"text"`
	Houserule string `json:"houserule,omitempty"`
}

// An Ending is how and when a game ended.
type Ending struct {
	Kind   EndingKind `json:"kind"`
	Remark string     `json:"remark,omitempty"` // the GM's
	Stamp
}

// An EndingKind is a way for a game to end.
type EndingKind string

const (
	Victory        EndingKind = "victory"
	PartialVictory EndingKind = "partial victory"
	Draw           EndingKind = "draw"
	Concession     EndingKind = "concession"
	EndedByGM      EndingKind = "ended"
)

// A Tenure is one player's time in a seat. Left is empty for a player who stayed to the end.
type Tenure struct {
	Power  string `json:"power"`
	Player string `json:"player"`
	From   Stamp  `json:"from"`
	To     Stamp  `json:"to"`
	Left   Exit   `json:"left,omitempty"`
}

// rule explains a ruling in the report, so it must give away no secret.
func (s *sitting) rule(houserule, format string, args ...any) {
	s.rulings = append(s.rulings, Ruling{fmt.Sprintf(format, args...), houserule})
}

func (s *sitting) seating() Seating {
	out := Seating{
		Powers: append([]string{}, s.charter.Powers...), Players: map[string]string{}, Standbys: map[string]string{},
		Starts: s.starts, PressPolicy: s.charter.Press, Rulings: s.rulings,
		NMR: append([]string{}, s.missed...), Winners: append([]string{}, s.winners...), Ending: s.ending,
	}
	if s.status() == Forming {
		out.FirstDeadline = s.charter.FirstDeadline
		for _, p := range s.playing() {
			out.SignedUp = append(out.SignedUp, s.name(p.Person))
		}
	}
	for _, seat := range s.seats {
		if seat.holder != "" {
			out.Players[seat.power] = s.name(seat.holder)
		}
		if seat.standby != "" {
			out.Standbys[seat.power] = s.name(seat.standby)
		}
		if slices.ContainsFunc(s.rewards, func(p Place) bool { return p.Power == seat.power }) {
			out.Earned = append(out.Earned, seat.power)
		}
		if seat.resigned {
			out.Resigned = append(out.Resigned, seat.power)
		}
		if seat.disorder {
			out.Disorder = append(out.Disorder, seat.power)
		}
		if s.ends {
			out.Tenures = append(out.Tenures, s.tenures(seat)...)
		}
	}
	return out
}

func (s *sitting) tenures(seat seat) []Tenure {
	tenures := make([]Tenure, len(seat.terms))
	for i, t := range seat.terms {
		tenures[i] = Tenure{Power: seat.power, Player: s.name(t.player), From: t.from, To: s.ending.Stamp, Left: t.left}
		if i > 0 {
			tenures[i-1].To = t.from
		}
	}
	if seat.resigned && len(tenures) > 0 {
		tenures[len(tenures)-1].Left = Resigned
	}
	return tenures
}

func orNobody(name string) string { return cmp.Or(name, "nobody") }
