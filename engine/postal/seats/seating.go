package seats

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// Seating is what an issue prints of who plays a game. It is public, and names people as they are printed.
type Seating struct {
	Powers  []Power          `json:"powers"` // in their printed order
	Players map[Power]string `json:"players"`
	// SignedUp is set while the game is forming, and FirstDeadline too if it is known.
	SignedUp          []string       `json:"signed_up,omitempty"`
	FirstDeadline     date.Day       `json:"first_deadline,omitzero"`
	FirstDeadlineTime date.TimeOfDay `json:"first_deadline_time,omitzero"`
	Starts            bool           `json:"starts,omitempty"` // in this issue
	// Continues is set with Starts if the game had begun before: in another zine, or in an issue that is missing.
	Continues bool `json:"continues,omitempty"`

	// Anonymous is set while the names are withheld. Players and SignedUp are then empty, Entrants says
	// how many have signed up, and each name in Standbys is "".
	Anonymous bool `json:"anonymous,omitempty"`
	Entrants  int  `json:"entrants,omitempty"`

	PressPolicy letter.Policy    `json:"press_policy"`
	NMR         []Power          `json:"nmr"`
	Standbys    map[Power]string `json:"standbys"`         // called for the next deadline
	Earned      []Power          `json:"earned,omitempty"` // the seats whose standbys earned a free issue
	Resigned    []Power          `json:"resigned,omitempty"`
	Disorder    []Power          `json:"civil_disorder,omitempty"`
	Rulings     []Ruling         `json:"rulings,omitempty"`

	Winners []Power `json:"winners"`
	Ending  *Ending `json:"ending,omitempty"`
	// Tenures is set in the issue that ends the game.
	Tenures []Tenure `json:"tenures,omitempty"`
}

// A Ruling explains to the readers something that the houserules decided.
type Ruling struct {
	Text      string         `json:"text"`
	Houserule houserule.Rule `json:"houserule,omitempty"`
}

// A Tenure is one player's time in a seat. Left is empty for a player who stayed to the end.
type Tenure struct {
	Power  Power  `json:"power"`
	Player string `json:"player"`
	From   Stamp  `json:"from"`
	To     Stamp  `json:"to"`
	Left   Exit   `json:"left,omitempty"`
}

// A Stamp is a time in both calendars: the game's and the zine's.
type Stamp struct {
	Season progress.Season `json:"season,omitempty"`
	Issue  int             `json:"issue"`
	Date   date.Day        `json:"date"`
}

// An Exit is how a player came to leave a seat.
type Exit string

const (
	Dropped  Exit = "dropped" // by missing deadlines
	Resigned Exit = "resigned"
	Replaced Exit = "replaced" // by the GM
)

// Seating gives the readers' view of the round.
func (r *Round) Seating() Seating {
	// The lists that JSON always has are empty, never null.
	out := Seating{
		Powers:      append([]Power{}, r.charter.Powers...),
		Players:     map[Power]string{},
		Starts:      r.starts,
		Continues:   r.starts && (r.charter.TakenOver || r.Issue.Number > r.charter.Start),
		PressPolicy: r.charter.Press,
		NMR:         append([]Power{}, r.missed...),
		Standbys:    map[Power]string{},
		Rulings:     r.rulings,
		Winners:     append([]Power{}, r.winners...),
		Ending:      r.ending,
	}
	if r.Status() == progress.Forming {
		out.FirstDeadline = r.charter.FirstDeadline.Day
		out.FirstDeadlineTime = r.charter.FirstDeadline.Time
		for _, p := range r.players() {
			out.SignedUp = append(out.SignedUp, r.Name(p.Person))
		}
	}
	for _, seat := range r.seats {
		r.addSeat(&out, seat)
	}
	if r.hidesNames() {
		return out.withoutNames()
	}
	return out
}

func (r *Round) addSeat(out *Seating, seat Seat) {
	if seat.Holder != "" {
		out.Players[seat.Power] = r.Name(seat.Holder)
	}
	if seat.Standby != "" {
		out.Standbys[seat.Power] = r.Name(seat.Standby)
	}
	if slices.ContainsFunc(r.rewards, func(p Player) bool { return p.Power == seat.Power }) {
		out.Earned = append(out.Earned, seat.Power)
	}
	if seat.Resigned {
		out.Resigned = append(out.Resigned, seat.Power)
	}
	if seat.Disorder {
		out.Disorder = append(out.Disorder, seat.Power)
	}
	if r.ends {
		out.Tenures = append(out.Tenures, r.tenures(seat)...)
	}
}

// tenures lists a seat's players in a game that is over.
func (r *Round) tenures(seat Seat) []Tenure {
	tenures := make([]Tenure, len(seat.terms))
	for i, t := range seat.terms {
		tenures[i] = Tenure{Power: seat.Power, Player: r.Name(t.player), From: t.from, To: r.servedUntil(seat, t), Left: t.left}
		if i > 0 {
			tenures[i-1].To = t.from
		}
	}
	if seat.Resigned && len(tenures) > 0 {
		tenures[len(tenures)-1].Left = Resigned
	}
	return tenures
}

// servedUntil is when a term ended, if no other followed it: with the game, or with the power.
func (r *Round) servedUntil(seat Seat, t term) Stamp {
	switch {
	case seat.eliminated == nil:
		return r.ending.Stamp
	case seat.eliminated.Issue <= t.from.Issue:
		return t.from
	}
	return *seat.eliminated
}
