package replay_test

import "testing"

const seventeen = "Mun, Ber, Kie, Den, Swe, Nwy, Stp, Mos, War, Vie, Bud, Tri, Ven, Rom, Nap, Ser, Hol"

// brink has Germany one centre short, and about to drive France from Belgium.
func brink(germanUnits string) string {
	return threeAt("Fall 1910", `centers = { England = "Lon", France = "Bel", Germany = "`+seventeen+`" }
units = { England = "F Lon", France = "A Bel", Germany = "`+germanUnits+`" }`)
}

var lastPush = england + set("France", "A Bel H") + set("Germany", "A Ruh-Bel, A Bur S A Ruh-Bel")

func TestRule17AWinNoRetreatCouldUndo(t *testing.T) {
	z := newTrial(t, brink("A Ruh, A Bur, A Hol"))
	z.turn(2, lastPush)
	g := z.game(2)
	z.is([]any{g.Status, g.Winners, g.Next, g.Deadline}, "[over [Germany]  ]")
	z.has(g.Eliminated, "France")
	z.is(g.History[1].Centers["Germany"], "18")
	z.turn(3, `notes = "Statements."`, england)
	z.is([]any{z.game(3).Status, z.phases(3), z.game(3).Tenures}, "[over [] []]")
	z.has(z.messages(), "the game ended in issue 2")
}

func TestRule17AWinWaitsForARetreatThatCouldUndoIt(t *testing.T) {
	z := newTrial(t, brink("A Ruh, A Bur"))
	z.turn(2, lastPush, "[[proposal]]\nid = \"all\"\ndraw = \"all\"")
	z.is([]any{z.game(2).Status, z.game(2).Eliminated}, "[playing [Austria Italy Russia Turkey]]")
	const yes = `votes.all = "yes"`
	z.turn(3, set("England", "F Lon H", yes), set("France", "A Bel R Pic", yes), set("Germany", "Build A Mun\nA Bel H", yes))
	z.is([]any{z.phases(3), z.game(3).Winners, z.game(3).Verdicts}, "[[F1910R] [Germany] []]")
	z.edit("games/g/3.toml", "R Pic", "R Hol")
	z.is([]any{z.phases(3), z.game(3).Winners}, "[[F1910R W1910A] [England France Germany]]")
}

const proposals = `
[[proposal]]
id = "g"
concede = "Germany"
[[proposal]]
id = "ef"
draw = ["France", "England"]
`

func ballots(e, f, g string) string {
	return set("England", "F Lon H", "votes = {"+e+"}") + set("France", "A Par H", "votes = {"+f+"}") + set("Germany", "A Mun H", "votes = {"+g+"}")
}

func TestRules18And19Votes(t *testing.T) {
	const both = `g = "yes", ef = "yes"`
	for name, c := range map[string]struct{ setting, turn, want string }{
		"silence is against oneself": {"", ballots("", "", ""), "[]"},
		"and for the others":         {"", ballots(`ef = "yes"`, `EF = true`, ""), "[England France]"},
		"a concession":               {"", ballots("", "", `g = "yes"`), "[Germany]"},
		"one no is enough":           {"", ballots(`ef = "yes"`, `ef = "yes"`, `ef = "no"`), "[]"},
		"the larger stands":          {"", ballots(both, both, both), "[England France]"},
		"silence as no":              {`houserules.nvr = "no"`, ballots(`ef = "yes"`, `ef = "yes"`, ""), "[]"},
		"silence as yes":             {`houserules.nvr = "yes"`, ballots(`ef = "no"`, "", ""), "[Germany]"},
		"a postcard":                 {"", ballots("", "", `g = "no"`) + set("Germany", "", `votes.g = "yes"`, "date = 1983-02-10"), "[Germany]"},
		"a late postcard":            {"", ballots("", "", `g = "no"`) + set("Germany", "", `votes.g = "yes"`, "date = 1983-02-21"), "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			z := newTrial(t, c.setting+"\n"+quiet)
			z.turn(2, england, france, germany, proposals)
			z.turn(3, c.turn)
			g := z.game(3)
			z.is([]any{g.Winners, g.NMR, g.Proposals}, "["+c.want+" [] []]")
			if passed := c.want != "[]"; passed != (len(g.Steps) == 0) || passed != (g.Status == "over") {
				t.Errorf("%s after %d steps", g.Status, len(g.Steps))
			}
		})
	}
}

func TestALostVoteDoesNotSayWhoLostIt(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, france, germany, proposals)
	const yes, no = `ef = "yes"`, `ef = "no"`
	z.turn(3, ballots(no, yes, yes))
	first := z.json(3)
	for _, turn := range []string{ballots(yes, no, yes), ballots(yes, yes, no), ballots("", "", "")} {
		z.turn(3, turn)
		z.is(z.json(3), first)
	}
	z.is(z.review(3).Ballots[3:], "[{ef England false true} {ef France false true} {ef Germany true true}]")
}

func TestWhoVotes(t *testing.T) {
	z := newTrial(t, "houserules.nvr = \"no\"\n"+quiet)
	z.turn(2, england, germany, proposals)
	const yes = `votes.g = "yes"`
	others := set("England", "F Lon H", yes) + set("Germany", "A Mun H", yes)
	z.turn(3, others, france, set("s1", "A Par H", yes))
	z.is(z.game(3).Winners, "[]")
	z.has(z.messages(), "Sam's votes and requests are ignored")
	z.turn(3, others, set("s1", "A Par H", yes))
	z.is([]any{z.game(3).Winners, z.game(3).Players["France"]}, "[[Germany] Sam]")

	z.edit("content/people.toml", `"regular"`, `"variant"`)
	z.turn(3, others)
	z.is([]any{z.game(2).Disorder, z.game(3).Winners}, "[[France] [Germany]]")
}

func TestBadProposalsAndVotes(t *testing.T) {
	z := newTrial(t, "houserules.dias = true\n"+quiet)
	z.turn(2, england, france, germany, proposals, "[[proposal]]\nid = \"t\"\nconcede = \"Turkey\"")
	z.turn(3, ballots(`gg = "yes"`, "", ""))
	z.fails("a draw includes all survivors", "Turkey is out of the game", `unknown proposal "gg"; did you mean "g"?`)
}

func TestRule13APublishedTurnStandsUntilCorrected(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany)
	z.publish(2)
	published := z.json(2)
	z.turn(2, england, germany, set("France", "A Par-Bur"))
	z.turn(3, england, germany, set("France", "A Bur-Bel"))
	z.has(z.drift(), "2.toml", "France has A Bur, not A Par")
	z.is(z.units(3, "France"), "[A par]")

	z.turn(3, `correction = "A letter was mislaid."`, england, germany, set("France", "A Bur-Bel"))
	z.is(z.drift(), "")
	z.is(z.json(2), published)
	z.is(z.units(3, "France"), "[A bel]")
	z.has(z.game(3).Erratum.Changes, "France has A Bur, not A Par")
	z.has(z.messages(), "may need a new deadline")

	z.turn(3, `correction = "A letter was mislaid."`, "play = false")
	z.is([]any{z.game(3).Standbys, z.messages()}, "[map[France:Sam] ]")
	z.publish(3)
	z.turn(4, england, germany, set("France", "A Bur-Bel"))
	z.is([]any{z.units(4, "France"), z.drift()}, "[[A bel] ]")
}

func TestRule13ItIsTooLateAfterTheNextTurn(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany, france)
	z.turn(3, england, germany, france)
	z.publish(3)
	z.turn(2, england, germany, set("France", "A Par-Bur"))
	z.turn(4, `correction = "Two turns back."`, england, germany, france)
	z.has(z.drift(), "issue 2")
	z.is([]any{z.units(4, "France"), z.game(4).Erratum.Changes}, "[[A par] []]")
}

func TestRule13AnEndingIsCorrected(t *testing.T) {
	z := newTrial(t, brink("A Ruh, A Bur, A Hol"))
	z.turn(2, lastPush)
	z.publish(2)
	z.edit("games/g/2.toml", "A Bur S A Ruh-Bel", "A Bur H")
	z.turn(3, `correction = "I misread the support."`, "play = false")
	g := z.game(3)
	z.is([]any{g.Status, g.Winners, g.Deadline, g.History[1].Centers["Germany"]}, "[playing [] 1983-03-20 17]")
	z.has(g.Erratum.Changes, "The game is still in play, not won by Germany")
}

func TestRule22AChangeNeverReachesBack(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, set("France", "Par-Bur", "received = 1983-01-20"), "[[press]]\nfrom = \"e\"\ndateline = \"Oslo\"\ntext = \"Hello\"")
	z.publish(2)
	z.edit("content/zine.toml", `["GM"]`, "[\"Oslo\"]\nhouserules.rules = \"modern\"")
	z.edit("content/issues/1/issue.toml", "1983-01-20", "1983-01-10")
	z.edit("content/people.toml", `name = "Flo"`, `name = "Florence"`)
	z.edit("content/people.toml", `name = "Xan"`, `name = "Xan", standby = "regular"`)
	z.turn(3, `correction = "Just checking."`, england, set("France", "Par-Pic"), set("s1", "A Mun H"))
	g := z.game(3)
	z.is([]any{z.drift(), g.Erratum.Changes, z.units(3, "France"), g.Players}, "[ [] [A pic] map[England:Ed France:Florence Germany:Sam]]")
}

func TestRule13AnAbandonedGameIsTakenUpAgain(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, france, germany)
	z.turn(3, "play = false", `end = "Abandoned."`)
	z.publish(3)
	z.turn(3, "play = false")
	z.turn(4, `correction = "It goes on."`, "play = false")
	g := z.game(4)
	z.is([]any{g.Status, g.Erratum.Issue, g.Erratum.Changes, z.drift(), z.messages()}, "[playing 3 [The game is still in play, not over]  ]")
}

func TestRule13AnErratumSaysWhichOrdersNowWork(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves)
	z.publish(2)
	z.edit("games/g/2.toml", "A Bur S A Ruh-Bel", "A Bur H")
	z.turn(3, `correction = "There was no support."`, "play = false")
	z.is(z.game(3).Erratum.Changes[:3], "[France's A Bel H succeeds Germany orders A Bur H, not A Bur S A Ruh-Bel Germany's A Ruh-Bel fails]")
}

const acme = "kind = \"bourse\"\ngame = \"g\"\nstart = 1\n[[trader]]\nperson = \"x\"\ncompany = \"Acme\""

func TestRule13ItIsTooLateForABourseAfterATurnThatDidNotSettle(t *testing.T) {
	z := newTrial(t, siege)
	z.write("games/b/game.toml", acme)
	z.turn(2, siegeMoves)
	z.write("games/b/2.toml", set("x", "Sell 500 Marks, buy Pounds"))
	z.turn(3, "separate = true")
	z.write("games/b/3.toml", "")
	z.publish(3)
	z.edit("games/b/2.toml", "500", "100")
	z.upTo(4)
	z.write("games/b/4.toml", `correction = "Two turns back."`)
	z.has(z.drift(), "the price of Marks was 95¢")
	z.is(z.bourse(4, "b").Prices["Marks"].New, "95")
}

func TestRule13AStandbysMislaidLetterEarnsTheSeatAndTheIssue(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany)
	z.turn(3, england, germany)
	z.publish(3)
	z.turn(3, england, germany, set("s1", "A Par-Bur"))
	z.turn(4, `correction = "Sam's letter was mislaid."`, "play = false")
	g := z.game(4)
	z.is([]any{g.Players["France"], g.Standbys, g.Earned}, "[Sam map[France:Sue] [France]]")
	z.has(g.Erratum.Changes, "France is played by Sam, not Flo")
	z.has(g.Rulings, "Sam earns a free issue")

	z.publish(4)
	z.turn(5, `correction = "And again."`, "play = false")
	z.is(z.game(5).Earned, "[]")
}

func TestAGameThatEndsIsNotSeparated(t *testing.T) {
	z := newTrial(t, "houserules.nvr = \"yes\"\n"+siege)
	z.write("games/b/game.toml", acme)
	z.turn(2, siegeMoves, proposals)
	z.turn(3, "separate = true", set("France", "A Bel R Hol"))
	z.write("games/b/3.toml", set("f", "Sell 100 Marks, buy Francs"))
	z.is([]any{z.game(3).Status, z.game(3).Rulings}, "[over []]")
	z.has(z.messages(), "Flo's orders are ignored: nobody who holds a seat")
}
