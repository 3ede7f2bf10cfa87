package replay_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/build/kinds/bourse"
	"jikai/build/kinds/diplomacy"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A chancer writes the turns of a game in which anything may happen.
type chancer struct {
	*rand.Rand
	variant *board.Variant
}

func (c chancer) oneIn(n int) bool { return c.IntN(n) == 0 }

func (c chancer) maybe(n int, line string) string {
	if c.oneIn(n) {
		return line
	}
	return ""
}

func (c chancer) turn(g *diplomacy.Facts, number int) string {
	p, _ := c.variant.Restore(*g.Position)
	parts := []string{c.maybe(8, "play = false"), c.maybe(8, "separate = true")}
	for power := range c.variant.Powers() {
		name := c.variant.Nation(power).Name
		votes := ""
		for _, proposal := range g.Proposals {
			votes += c.maybe(2, fmt.Sprintf("votes.%s = %t\n", proposal.ID, !c.oneIn(3)))
		}
		for range []int{0, 1, 1, 1, 1, 1, 1, 1, 2}[c.IntN(9)] {
			parts = append(parts, set(name, c.orders(p, power), votes, c.maybe(6, "separate = true"), c.maybe(40, "resign = true"), c.maybe(6, "amends = true")))
		}
		if standby, called := g.Standbys[seats.Power(name)]; called && c.oneIn(2) {
			parts = append(parts, set(strings.ToLower(standby), c.orders(p, power)))
		}
	}
	return strings.Join(append(parts, c.maybe(4, fmt.Sprintf("[[proposal]]\nid = \"p%d\"\ndraw = \"all\"", number))), "\n")
}

func (c chancer) orders(p *board.Position, power board.Power) (text string) {
	v := c.variant
	for _, d := range p.Dislodged {
		if d.Power == power {
			text += v.UnitText(d.Unit, board.Codes) + " R " + v.LocationText(d.Options[c.IntN(len(d.Options))], board.Codes) + "\n"
		}
	}
	for _, home := range v.Nation(power).Homes {
		text += c.maybe(2, "Build A "+v.Space(home).Code+"\n")
	}
	for _, u := range p.UnitsOf(power) {
		if near := v.Neighbors(u.Kind, u.Location); len(near) > 0 {
			text += v.UnitText(u, board.Codes) + " - " + v.LocationText(near[c.IntN(len(near))], board.Codes) + "\n"
		}
	}
	return text
}

// Going on from what was published must give just what going on from the sources gives.
func TestPublishingChangesNoLaterIssue(t *testing.T) {
	t.Parallel()
	const issues = 9
	for i, id := range []string{"standard", "nies", "worldiplomacy"} {
		for j, calendar := range []string{"american", "british", "separate"} {
			t.Run(id+" "+calendar, func(t *testing.T) {
				v, _ := board.BuiltIn(id)
				c := chancer{rand.New(rand.NewPCG(uint64(i), uint64(j))), v}
				game := fmt.Sprintf("variant = %q\nhouserules.calendar = %q\n", id, calendar)
				for _, who := range strings.Split("aefgirt", "")[:v.PowerCount()] {
					game += fmt.Sprintf("[[signup]]\nperson = %q\n", who)
				}
				z := newTrial(t, game)
				published, g := []string{z.json(1)}, z.game(1)
				for n := 2; n <= issues && g.Status != progress.Over; n++ {
					z.publish(n - 1)
					z.turn(n, c.turn(g, n))
					published, g = append(published, z.json(n)), z.game(n)
					z.checkSeats(g)
				}
				z.is(z.drift(), "")
				z.sealed, z.log = nil, nil
				for n, want := range published {
					if z.json(n+1) != want {
						t.Fatalf("issue %d differs once the seals are gone", n+1)
					}
				}
			})
		}
	}
}

func (c chancer) trades() (text string) {
	names := []string{"Crowns", "Pounds", "Francs", "Marks", "Lira", "Rubles", "Piastres"}
	for _, trader := range []string{"x", "v1"} {
		text += c.maybe(2, set(trader, fmt.Sprintf("Sell %d %s, buy %s", c.IntN(700), names[c.IntN(7)], names[c.IntN(7)])))
	}
	return c.maybe(8, "play = false\n") + text
}

// outcome is what an issue says of the game and its Bourse, less any erratum.
func (z *trial) outcome(number int) string {
	issue := z.read(number)
	issue.Games["g"].(*diplomacy.Facts).Erratum = nil
	issue.Games["b"].(*bourse.Facts).Correction = ""
	data, _ := issue.JSON()
	return string(data)
}

// Neither a correction that changes no file, nor the loss of the files up to the last moves, changes what follows.
func TestALaterIssueRestsOnWhatWasPublished(t *testing.T) {
	t.Parallel()
	for _, seed := range []int{0, 1, 62} {
		calendar := []string{"american", "british", "separate"}[seed%3]
		t.Run(calendar, func(t *testing.T) {
			v, _ := board.BuiltIn("standard")
			c := chancer{rand.New(rand.NewPCG(uint64(seed), 13)), v}
			z := newTrial(t, fmt.Sprintf("houserules.calendar = %q\n", calendar)+sevenPlayers)
			z.write("games/b/game.toml", acme+"\n[[trader]]\nperson = \"v1\"\njoined = 4")
			for n, played := 2, false; n <= 9 && z.game(n-1).Status != progress.Over; n++ {
				turn, trades := c.turn(z.game(n-1), n), c.trades()
				z.publish(n - 1)
				z.turn(n, turn)
				z.write(fmt.Sprintf("games/b/%d.toml", n), trades)
				want := z.outcome(n)
				if played {
					z.turn(n, `correction = "No change."`, turn)
					z.write(fmt.Sprintf("games/b/%d.toml", n), "correction = \"No change.\"\n"+trades)
					z.is(z.outcome(n), want)
					z.turn(n, turn)
					z.write(fmt.Sprintf("games/b/%d.toml", n), trades)
				}
				settled := z.bourse(n-1, "b").Season != ""
				played = played || settled
				if settled && c.oneIn(3) {
					for lost := range n {
						z.remove(fmt.Sprintf("games/g/%d.toml", lost), fmt.Sprintf("games/b/%d.toml", lost))
					}
					z.is(z.outcome(n), want)
					played = false
				}
				z.is(z.drift(), "")
			}
		})
	}
}

// checkSeats holds that nobody has two parts, and that no surviving power is left without a plan for its seat.
func (z *trial) checkSeats(g *diplomacy.Facts) {
	var people []string
	for _, power := range g.Powers {
		standby, called := g.Standbys[power]
		people = append(people, g.Players[power])
		if called {
			people = append(people, standby)
		}
		wanted := slices.Contains(g.NMR, power) || slices.Contains(g.Resigned, power)
		inPlay := g.Status == progress.Playing && !slices.Contains(g.Disorder, power) && !slices.Contains(g.Eliminated, power)
		if wanted && !called && inPlay {
			z.Errorf("%s has neither a standby nor civil disorder", power)
		}
	}
	slices.Sort(people)
	if len(slices.Compact(slices.Clone(people))) != len(people) {
		z.Errorf("someone has two parts: %v", people)
	}
}
