package replay_test

import (
	"strings"
	"testing"
)

func TestRule2PreferenceLists(t *testing.T) {
	signup := func(who, list string) string {
		return "[[signup]]\nperson = \"" + who + "\"\npreferences = [" + list + "]\n"
	}
	// Serving the first in line first would leave Ed with a country that he did not list.
	z := newTrial(t, "start = 2\nannounced = 1\npreferences_due = 1983-01-15\nfirst_deadline = 1983-02-25\nfee = 2\n"+
		signup("a", `"France", "Turkey"`)+signup("e", `"France", "Italy", "Russia"`)+signup("i", `"Italy", "Russia", "France"`)+
		signup("r", `"Russia", "Italy", "France"`)+signup("f", `"England"`)+signup("g", `"Germany"`)+signup("t", ""))
	z.write("content/ledger.toml", "[[entry]]\ndate = 1983-01-01\nperson = \"e\"\npaid = 2\nfor = \"g\"")
	z.upTo(2)
	forming := z.game(1)
	z.is([]any{forming.Status, forming.Deadline, forming.Players, forming.Paid, len(forming.SignedUp)}, "[forming 1983-01-15 map[] [Ed] 7]")
	z.is(z.game(2).Players, "map[Austria:Tam England:Flo France:Ed Germany:Gus Italy:Ida Russia:Rex Turkey:Ann]")
	z.is(z.game(2).Deadline, "1983-02-25")

	z.publish(2)
	z.edit("games/g/game.toml", `["England"]`, `["Austria"]`)
	z.upTo(3)
	z.has(z.drift(), "England was played by Flo, and is now by Tam")
	z.is(z.game(3).Players["England"], "Flo")
}

func TestAGameCannotStartShortOfPlayers(t *testing.T) {
	newTrial(t, "[[signup]]\nperson = \"a\"").fails("7 seats and 1 sign-up")
}

func TestRule3NeutralOrders(t *testing.T) {
	z := newTrial(t, sevenPlayers+`neutral_orders.Italy = "F Nap-Tys"`)
	z.turn(2, france)
	g := z.game(2)
	z.is(g.NMR, "[Austria England Germany Italy Russia Turkey]")
	z.is(z.units(2, "England"), "[A yor F nth F nwg]")
	z.is(z.units(2, "Italy"), "[A rom A ven F tys]")
	z.is(g.Standbys, "map[Austria:Sam England:Sue]")
	z.turn(3, france)
	z.is(z.units(3, "England"), "[A yor F nth F nwg]")
	z.is(z.game(3).Neutral, "[]")
}

func TestRule3AVariantIsDelayed(t *testing.T) {
	z := newTrial(t, sevenPlayers+`variant = "nies"`)
	z.turn(2, set("Austria", "A Vie H"), england, set("France", "A Par-Burgundy"), germany, set("Russia", "A Mos H"), set("Turkey", "A Con H"))
	z.is([]any{z.phases(2), z.game(2).Next, z.game(2).NMR, z.game(2).Standbys}, "[[] S1901M [Italy] map[Italy:Val]]")
	z.lacks(z.json(2), "Burgundy")
	z.turn(3, set("v1", "F Tripoli-Tun"))
	z.is([]any{z.phases(3), z.game(3).NMR, z.game(3).Players["Italy"]}, "[[S1901M] [] Val]")
	z.has(z.units(3, "France"), "A bur")
}

func TestRule14Standbys(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany, set("France", "  "))
	z.is([]any{z.game(2).NMR, z.game(2).Standbys}, "[[France] map[France:Sam]]")

	z.turn(3, england, germany, set("France", "A Par-Pic"), set("s1", "A Par-Gascony"))
	z.is([]any{z.units(3, "France"), z.game(3).Players["France"], z.game(3).Standbys}, "[[A pic] Flo map[]]")
	z.lacks(z.json(3), "Gascony")

	z.turn(4, england, germany)
	z.is(z.game(4).Standbys, "map[France:Sue]") // called less recently than Sam
	z.turn(5, england, germany, set("s2", "A Pic-Bur"))
	z.is([]any{z.units(5, "France"), z.game(5).Players["France"], z.game(5).NMR}, "[[A bur] Sue []]")

	z.turn(6, england, germany, set("f", "A Bur-Par", `power = "France"`))
	z.is([]any{z.units(6, "France"), z.game(6).Standbys}, "[[A bur] map[France:Sam]]")
}

func TestRule14CivilDisorder(t *testing.T) {
	z := newTrial(t, quiet)
	for n := 2; n <= 4; n++ {
		z.turn(n, england, germany)
	}
	z.is(z.game(3).Standbys, "map[France:Sue]")
	z.is([]any{z.game(4).Standbys, z.game(4).Disorder}, "[map[] [France]]")
	z.turn(5, england, germany, france)
	z.is([]any{z.game(5).Disorder, z.game(5).Players["France"]}, "[[] Flo]")
	z.turn(5, england, germany, set("s1", "A Par H"))
	z.is([]any{z.game(5).Disorder, z.game(5).Players["France"]}, "[[] Sam]")
}

func TestRule14AMissDisbandsWaivesAndRemoves(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves)
	z.turn(3, set("Germany", "A Bel H"))
	z.is(z.game(3).Position.Units, "map[England:[F nwy] France:[A gas] Germany:[A bel A bur]]")
	z.is(z.game(3).NMR, "[England France]")
}

func TestWhoMayStandBy(t *testing.T) {
	z := newTrial(t, quiet)
	z.write("games/b/game.toml", "kind = \"bourse\"\ngame = \"g\"\nstart = 1\n[[trader]]\nperson = \"s1\"\ncompany = \"Acme\"")
	z.turn(2, england, germany)
	z.is(z.game(2).Standbys, "map[France:Sue]")
	z.turn(2, `standby = { France = "x", England = "v1" }`, england, germany)
	z.is(z.game(2).Standbys, "map[France:Xan]")
	z.has(z.messages(), "England needs no standby")
	z.turn(2, `standby = { France = "e" }`, england, germany)
	z.fails("Ed cannot stand by for France")
}

func TestRule15Resignation(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany, set("France", "A Par-Bur", "resign = true", `recommend = "x"`))
	z.is([]any{z.units(2, "France"), z.game(2).NMR, z.game(2).Standbys}, "[[A bur] [] map[France:Xan]]")
	z.turn(3, england, germany, set("f", "A Bur-Par"), set("France", "A Bur-Gas"))
	z.is([]any{z.units(3, "France"), z.game(3).Players["France"]}, "[[A gas] Xan]")

	z.turn(2, england, germany, set("France", "", "resign = true"))
	z.is([]any{z.game(2).NMR, z.game(2).Resigned}, "[[France] []]")
	z.has(z.messages(), "no final orders (houserule 15)")
}

func TestRule16AStandbyEarnsAnIssue(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany)
	z.turn(3, "play = false", set("s1", "A Par H"))
	z.turn(4, england, germany, france, set("s1", "A Par-Bur"))
	z.is(strings.Count(z.json(2)+z.json(3)+z.json(4), "Sam earns a free issue"), "1")
	z.has(z.game(3).Rulings, "Sam earns a free issue")
}

func TestTheGMChangesAPlayer(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany, france)
	z.turn(3, `players = { France = "x" }`, `end = "Abandoned."`, england, germany, set("x", "A Par-Bur"))
	g := z.game(3)
	z.is([]any{z.units(3, "France"), g.Status, g.Winners, g.Next, g.Ending.Remark}, "[[A bur] over []  Abandoned.]")
	z.is(g.Tenures[1], "{France Flo {Spring 1905 1 1983-01-01} {Fall 1905 3 1983-03-01} replaced}")
	z.upTo(4)
	z.is(z.game(4), "<nil>")
}

func TestManualGames(t *testing.T) {
	z := newTrial(t, "kind = \"manual\"\nvariant = \"Bio-War\"\nplayers = { Plague = \"a\", Famine = \"e\" }")
	z.turn(2, `season = "Year 1"`, `report = "Rats *everywhere*."`, `nmr = ["famine"]`, "[[press]]\nfrom = \"a\"\ntext = \"Achoo\"")
	g := z.manual(2)
	z.is([]any{g.Rules, g.Season, g.Report, g.NMR, g.Standbys, g.Deadline, len(g.Press)}, "[Bio-War Year 1 Rats *everywhere*. [Famine] map[Famine:Val] 1983-02-20 1]")
	z.turn(3, `nmr = ["Famine"]`, set("v1", ""))
	z.is([]any{z.manual(3).Players["Famine"], z.manual(3).NMR}, "[Ed [Famine]]")
	z.turn(3, `nmr = ["Famine"]`, set("v1", "Spoil the harvest"))
	z.is([]any{z.manual(3).Players["Famine"], z.manual(3).NMR}, "[Val []]")
	z.has(z.manual(3).Rulings, "Val earns a free issue")
	z.lacks(z.json(3), "harvest")
	z.turn(4, `end = "Everyone is dead."`, `winners = "Plague"`)
	z.is([]any{z.manual(4).Status, z.manual(4).Winners, len(z.manual(4).Tenures)}, "[over [Plague] 3]")
	z.publish(4)
	z.is(z.drift(), "")
	z.turn(4, `report = "A survivor."`)
	z.has(z.drift(), "the game was over, and is now playing")
	z.turn(5, `correction = "I miscounted the dead."`)
	z.is([]any{z.drift(), z.manual(5).Status, z.manual(5).Deadline}, "[ playing 1983-05-20]")
}

func TestAGameKnownOnlyByItsBanner(t *testing.T) {
	z := newTrial(t, `kind = "manual"`)
	z.upTo(2)
	z.is([]any{z.manual(2).Status, z.manual(2).Players, z.manual(2).Deadline, z.messages()}, "[playing map[] 1983-01-20 ]")
}
