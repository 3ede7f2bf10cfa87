package replay_test

import "testing"

// In the siege, Germany drives the French from Belgium in the Fall and England takes Norway.
var (
	siege = threeAt("Fall 1905", `centers = { England = "Lon", France = "Par, Bel", Germany = "Mun, Kie" }
units = { England = "F Nth", France = "A Bel, A Gas", Germany = "A Ruh, A Bur" }`)
	siegeMoves = set("England", "F Nth-Nwy") + set("Germany", "A Ruh-Bel, A Bur S A Ruh-Bel") + set("France", "A Bel H, A Gas H")
)

func TestAmericanCalendar(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves)
	fall := z.game(2)
	z.is(fall.Next, "F1905R")
	z.is(fall.Coming, "[F1905R W1905A S1906M]")
	z.is(fall.Count.Provisional, "true")
	z.is(fall.Count.Doubts, "[{France A bel [hol]}]")
	z.is(len(fall.History), "1")
	z.is(z.review(2).Forces["France"].Retreats, "[{A Bel [Hol Pic]}]")

	z.turn(3, `season = "Spring 1906"`, set("England", "Build F Lon\nF Lon-Eng, F Nwy H"), set("Germany", "Build A Mun\nA Mun-Tyr"),
		set("France", "A Bel retreats to Hol\nA Hol-Kie"))
	spring := z.game(3)
	z.is(z.phases(3), "[F1905R W1905A S1906M]")
	z.is(spring.Count.Provisional, "false")
	z.is(spring.Count.Holdings[1], "{France [hol par] [hol] [bel] 0 0 0 0}")
	z.is(spring.History[1].Centers["France"], "2")
	z.is(spring.Position.Units, "map[England:[F eng F nwy] France:[A gas A kie] Germany:[A bel A bur A tyr]]")
}

func TestRule4ConditionalOrders(t *testing.T) {
	for retreat, want := range map[string]string{"Hol": "[A bur A hol]", "Pic": "[A bel A par]"} {
		t.Run(retreat, func(t *testing.T) {
			z := newTrial(t, siege)
			z.turn(2, siegeMoves)
			z.turn(3, set("England", "F Nwy H"), set("France", "A Bel R "+retreat+"\nRemove A Gas\nA Hol-Kie"),
				set("Germany", "If French A Bel retreats to Hol:\n  A Bel-Holland\nOtherwise:\n  A Bur-Paris"))
			z.is(z.units(3, "Germany"), want)
			z.lacks(z.json(3), map[string]string{"Hol": "Bur-Paris", "Pic": "Bel-Holland"}[retreat])
		})
	}
}

func TestRule5Separation(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves)
	sets := func(asks ...string) string {
		return set("England", "Build F Lon\nF Lon-Yorkshire", asks[0]) + set("France", "A Bel R Hol\nA Gas-Spain", asks[1]) +
			set("Germany", "Build A Mun\nIf England builds F Lon then A Mun-Tyrolia, otherwise A Mun-Bohemia", asks[2])
	}
	const ask = "separate = true"
	z.turn(3, sets(ask, "", ""))
	z.is(z.phases(3), "[F1905R W1905A S1906M]")

	z.turn(3, sets(ask, ask, ""))
	separated := z.json(3)
	z.is(z.phases(3), "[F1905R W1905A]")
	z.lacks(separated, "Yorkshire", "Spain", "Tyrolia", "Bohemia")
	z.turn(3, sets("", ask, ask))
	z.is(z.json(3), separated)
	z.turn(3, ask, sets("", "", ""))
	z.is(z.json(3), separated)

	z.turn(4, set("France", "A Hol-Kie"))
	z.is(z.game(4).NMR, "[]")
	z.is(z.game(4).Position.Units, "map[England:[F nwy F yor] France:[A gas A kie] Germany:[A bel A bur A tyr]]")
	z.turn(5, set("France", "A Kie H"))
	z.is(z.game(5).NMR, "[England Germany]")
}

func TestSeparationSparesThoseWithNothingToOrder(t *testing.T) {
	z := newTrial(t, threeAt("Winter 1905", `centers = { England = "Lon, Edi", France = "Par", Germany = "Mun" }
units = { England = "F Lon", France = "A Par", Germany = "A Mun" }`))
	z.turn(2, "separate = true", set("England", "Build F Edi"))
	z.is(z.game(2).NMR, "[]")
	z.turn(3, france, germany)
	z.is(z.game(3).NMR, "[England]") // the build is no set of moves
}

func TestBritishCalendar(t *testing.T) {
	z := newTrial(t, "houserules.calendar = \"british\"\n"+siege)
	z.turn(2, `season = "Fall 1905"`, set("England", "F Nth-Nwy\nRetreats: F Nth-Edinburgh\nBuilds: F Lon"),
		set("Germany", "A Ruh-Bel, A Bur S A Ruh-Bel\nBuild A Mun, Build A Kiel"), set("France", "A Bel H, A Gas H\nRetreats: A Bel-Ruh, Hol, Pic"))
	z.is(z.phases(2), "[F1905M F1905R W1905A]")
	z.is(z.game(2).Position.Units, "map[England:[F lon F nwy] France:[A gas A hol] Germany:[A bel A bur A mun]]")
	z.is(z.game(2).Next, "S1906M")
	z.lacks(z.json(2), "Edinburgh")
}

func TestSeparateCalendar(t *testing.T) {
	z := newTrial(t, "houserules.calendar = \"separate\"\n"+siege)
	z.turn(2, siegeMoves)
	z.turn(3, set("France", "A Bel R Hol"), set("England", "Build F Lon"))
	z.turn(4, set("Germany", "Build A Mun"))
	z.is(z.phases(3), "[F1905R]")
	z.is(z.phases(4), "[W1905A]")
	z.is(append(z.game(3).NMR, z.game(4).NMR...), "[]")
	z.is(z.units(4, "England"), "[F lon F nwy]")
}

func TestAGameHeldOverKeepsItsLetters(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, "play = false", `notes = "Postal strike."`, set("France", "A Par-Burgundy", "priority = 9"), set("England", "F Lon-Wales", "received = 1983-01-25"))
	z.is(z.phases(2), "[]")
	z.is(z.game(2).Deadline, "1983-02-20")
	z.is(z.game(2).NMR, "[]")
	z.lacks(z.json(2), "Burgundy", "Wales")
	z.turn(3, germany, set("France", "A Par-Pic"))
	z.is(z.game(3).Position.Units, "map[England:[F wal] France:[A pic] Germany:[A mun]]")
}

func TestAGameResumesAfterLostIssues(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(5, set("France", "A Bur-Bel", "received = 1983-04-15"), germany,
		"[position]\nseason = \"Fall 1908\"\nunits = { France = \"A Bur\", Germany = \"A Mun\" }\ncenters = { France = \"Par\", Germany = \"Mun\" }")
	z.is(z.phases(5), "[F1908M]")
	z.is(z.game(5).Position.Centers["France"], "[bel par]")
	z.is(z.game(5).Eliminated, "[Austria England Italy Russia Turkey]")
	z.is(z.game(5).NMR, "[]")
}

func TestAGameFollowsWhatWasPrinted(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves, `[printed]`, `units = { France = "A Bel, A Gas", Germany = "A Ruh, A Bur" }`)
	z.has(z.messages(), "warning", "Germany has A Ruh, not A Bel")
	g := z.game(2)
	z.is(g.Next, "W1905A")
	z.is(g.Position.Centers, "map[England:[lon nwy] France:[bel par] Germany:[kie mun]]")
	z.is(g.Steps[0].Units["France"], "[A bel A gas]")
	z.is(g.Count.Provisional, "false")

	z.turn(2, siegeMoves, `[printed]`, `units = { England = "F Nwy" }`)
	z.is(z.game(2).Departures, "[]")
	z.is(z.game(2).Next, "F1905R")
}

func TestWhatWasPrintedWhileARetreatIsPending(t *testing.T) {
	z := newTrial(t, siege)
	z.turn(2, siegeMoves, `[printed]`, `centers = { England = "Lon, Nwy", France = "Par", Germany = "Mun, Kie, Bel" }`)
	z.is([]any{z.game(2).Next, z.messages()}, "[F1905R ]") // the chart is the provisional one

	z.turn(2, siegeMoves, `[printed]`, `centers = { England = "Lon" }`)
	z.has(z.messages(), "Norway goes to the unit in it")

	z.turn(2, siegeMoves, `[printed]`, `units = { France = "A Hol, A Gas" }`)
	z.is([]any{z.game(2).Next, z.units(2, "France"), z.game(2).Position.Centers["France"]}, "[W1905A [A gas A hol] [hol par]]")
}

func TestABourseSharesADeadlineThatIsPutOff(t *testing.T) {
	z := newTrial(t, quiet)
	z.write("games/b/game.toml", acme)
	z.turn(2, "play = false")
	z.write("games/b/2.toml", set("x", "Sell 500 Marks, buy Pounds", "received = 1983-01-25"))
	z.turn(3, england, france, germany)
	z.write("games/b/3.toml", "")
	z.is(z.bourse(3, "b").Prices["Marks"].New, "95")
}
