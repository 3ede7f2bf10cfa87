package replay_test

import "testing"

func TestRule1RulebookIsASetting(t *testing.T) {
	// Under 1976 the loss of one of two routes stops the convoy.
	z := newTrial(t, threeAt("Spring 1905", threeHomes+`units = { England = "A Lon, F Nth, F Eng", France = "F Bre, F Mao", Germany = "A Mun" }`))
	z.turn(2, set("England", "A Lon-Bel, F Nth C A Lon-Bel, F Eng C A Lon-Bel"), set("France", "F Bre-Eng, F Mao S F Bre-Eng"), germany)
	z.is(z.units(2, "England"), "[A lon F nth]")
	z.edit("content/zine.toml", `["GM"]`, "[]\nhouserules.rules = \"modern\"")
	z.is(z.units(2, "England"), "[A bel F nth]")
	z.edit("games/g/game.toml", "start = 1", "start = 1\nhouserules.rules = 1976")
	z.is(z.units(2, "England"), "[A lon F nth]")
}

func TestRule7WhichSetCounts(t *testing.T) {
	for name, c := range map[string]struct {
		sets string
		want string
	}{
		"latest date":   {set("France", "A Par-Bur", "date = 1983-01-09") + set("France", "A Par-Pic, F Bre-Mao", "date = 1983-01-08"), "[A bur F bre]"},
		"priority":      {set("France", "A Par-Bur", "date = 1983-01-09") + set("France", "A Par-Pic", "date = 1983-01-08", "priority = 1"), "[A pic F bre]"},
		"a tie":         {set("France", "A Par-Bur, F Bre-Mao") + set("France", "A Par-Pic, F Bre-Mao"), "[A par F mao]"},
		"a tie agrees":  {set("France", "A Par-Bur") + set("France", "F Bre-Mao"), "[A bur F mao]"},
		"an amendment":  {set("France", "A Par-Bur, F Bre-Mao", "date = 1983-01-08") + set("France", "A Par-Pic", "date = 1983-01-09", "amends = true"), "[A pic F mao]"},
		"a void change": {set("France", "A Par-Bur, F Bre-Mao") + set("France", "A Par-Mos", "amends = true"), "[A par F mao]"},
		"later chat":    {set("France", "A Par-Bur", "date = 1983-01-08") + set("France", "Thanks for the last issue.", "date = 1983-01-09"), "[A bur F bre]"},
	} {
		t.Run(name, func(t *testing.T) {
			z := newTrial(t, threeAt("Spring 1905", threeHomes+`units = { England = "F Lon", France = "A Par, F Bre", Germany = "A Mun" }`))
			z.turn(2, england, germany, c.sets)
			z.is(z.units(2, "France"), c.want)
			z.is(z.game(2).NMR, "[]")
		})
	}
}

func TestRule8UnitLetter(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, set("France", "Par-Bur"), set("Germany", "F Mun-Ruh"))
	z.is(z.game(2).Position.Units, "map[England:[F lon] France:[A par] Germany:[A mun]]")
	z.is(z.game(2).NMR, "[]")
	z.edit("games/g/game.toml", "start = 1", "start = 1\nhouserules.unit_letter = \"optional\"")
	z.is(z.units(2, "France"), "[A bur]")
}

func TestRules9And10Interpretation(t *testing.T) {
	z := newTrial(t, threeAt("Spring 1905", threeHomes+`units = { England = "F Edi, F Ska", France = "A Par", Germany = "A Mun" }`))
	z.turn(2, set("England", "F Ska-Nor, F Edi-Nor", `read_as = { "F Edi-Nor" = "F Edi-Nwg" }`),
		set("France", "A Par-Burgandy"), set("Germany", "A Mun-Silesya", `as_written = ["A Mun-Silesya"]`))
	z.is(z.game(2).Position.Units, "map[England:[F nwg F nwy] France:[A bur] Germany:[A mun]]")
	z.has(z.messages(), "Burgandy")
}

func TestRule11UnwantedConvoy(t *testing.T) {
	z := newTrial(t, threeAt("Spring 1905", threeHomes+`units = { England = "F Eng", France = "A Pic", Germany = "F Nth, F Lon" }`))
	z.turn(2, set("England", "F Eng C A Pic-Bel"), set("France", "A Pic-Bel"), set("Germany", "F Nth-Eng, F Lon S F Nth-Eng"))
	z.is(z.units(2, "France"), "[A pic]")
	z.edit("games/g/game.toml", "start = 1", "start = 1\nhouserules.unwanted_convoy = false")
	z.is(z.units(2, "France"), "[A bel]")
}

func TestRule12Deadlines(t *testing.T) {
	for name, c := range map[string]struct{ keys, want, says string }{
		"on the day":   {"received = 1983-01-20T23:00:00", "[A bur]", ""},
		"late":         {"date = 1983-01-15\nreceived = 1983-01-21", "[A par]", "late"},
		"morning call": {"phone = \"FFF\"\nreceived = 1983-01-20T10:30:00", "[A bur]", ""},
		"evening call": {"phone = \"FFF\"\nreceived = 1983-01-20T18:00:00", "[A par]", "after noon"},
		"wrong code":   {`phone = "EEE"`, "[A par]", "houserule 12.1"},
		"vouched for":  {"phone = true", "[A bur]", ""},
		"a stranger":   {`from = "x"`, "[A par]", "Xan neither holds France"},
		"a rival":      {`from = "e"`, "[A par]", "Ed neither holds France"},
	} {
		t.Run(name, func(t *testing.T) {
			z := newTrial(t, quiet)
			z.turn(2, england, germany, set("France", "A Par-Bur", c.keys))
			z.is(z.units(2, "France"), c.want)
			z.has(z.messages(), c.says)
			if c.says == "" {
				z.is(z.messages(), "")
			} else {
				z.is(z.game(2).NMR, "[France]")
			}
		})
	}
}

func TestOrdersAreLateByTheLastDeadlinePrinted(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(3, "deadline = 1983-04-10", england, germany, set("France", "A Par-Bur", "received = 1983-02-10"))
	z.is(z.game(2).Deadline, "1983-01-20")
	z.is(z.game(3).NMR, "[France]")
	z.has(z.game(3).Rulings, "after the deadline")
	z.turn(4, england, germany, set("France", "A Par-Bur", "received = 1983-04-10"))
	z.is(z.units(4, "France"), "[A bur]")
}

func TestUnplayedWordsStayPrivate(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, germany,
		set("France", "Dear Gale, my code is FFF.\nA Par-Gas\nYours, Flo the Fearless", "priority = 2"),
		set("France", "A Par-Picardy"), set("France", "A Par-Brest", "received = 1983-03-01"))
	z.lacks(z.json(2), "FFF", "Fearless", "Picardy", "Brest")
	z.is(z.fates(2)[2:], "[France counted; France superseded; France late;]")
	z.has(z.review(2).Receipts[2].Chat, "Fearless")
}

func TestRule20Press(t *testing.T) {
	z := newTrial(t, quiet)
	press := func(power, dateline, text string) string {
		return "[[press]]\n" + power + "\ndateline = \"" + dateline + "\"\ntext = \"" + text + "\"\n"
	}
	z.turn(2, england, france, germany, press(`power = "France"`, "Vigo", "Beware"), press(`from = "e"`, "Oslo", "Attack"), press(`from = "gm"`, "GM", "Calm"))
	grey := z.json(2)
	z.turn(2, england, france, germany, press(`from = "gm"`, "GM", "Calm"), press(`power = "France"`, "Oslo", "Attack"), press(`from = "g"`, "Vigo", "Beware"))
	z.is(z.json(2), grey)

	z.turn(2, england, france, germany, press(`from = "f"`, "Paris to London", "Ours"), press(`from = "e"`, "Paris to Munich", "Forged"))
	z.fails("2.toml:", "a home centre of France (houserule 20)")
	z.edit("games/g/game.toml", "start = 1", "start = 1\npress = \"black\"")
	z.is(len(z.game(2).Press), "2")
	z.edit("games/g/2.toml", "Paris to Munich", "GM")
	z.fails("reserved")
	z.edit("games/g/2.toml", `"GM"`, `"London"`)
	z.edit("games/g/game.toml", "black", "white")
	z.is(z.game(2).Press, "[{England London Forged false} {France Paris to London Ours false}]")
}

func TestFaultsInATurnAreAllNamed(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, `sesaon = "Spring 1905"`, `standby = { Itlay = "s1" }`, set("Frnace", "A Par H"), "[[orders]]\ntext = \"A Mun H\"",
		"[[proposal]]\nid = \"x\"\ndraw = [\"France\"]")
	z.fails(`did you mean "season"`, `did you mean "Italy"`, `did you mean "France"`, "need a power or a from", "two powers or more")
	z.turn(2, `season = "Fall 1905"`, england, france, germany)
	z.fails("2.toml:1: this turn ends with Spring 1905, not Fall 1905")
	z.turn(1, england)
	z.fails("1.toml:1: the game starts in issue 1")
}

func TestWhitePressDoesNotNameATrader(t *testing.T) {
	z := newTrial(t, "press = \"white\"\n"+quiet)
	z.write("games/b/game.toml", acme)
	z.turn(2, england, france, germany, "[[press]]\nfrom = \"x\"\ntext = \"Buy British\"")
	z.is(z.game(2).Press[0].By, "Acme")
	z.lacks(z.json(2), "Xan")
}

func TestAKeyBelowTheOrdersIsExplained(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, england, "deadline = 1983-03-01")
	z.fails(`unknown key "deadline" in this table`)
	z.has(z.log.Messages()[0].Hint, "move it above")
}

func TestTheGMIsWarnedOfRulingsThatMaySurprise(t *testing.T) {
	z := newTrial(t, quiet)
	z.turn(2, "deadline = 1983-03-20", england, germany, set("France", "A Par-Bur", "priority = 1"), set("France", "A Par-Pic", "amends = true"))
	z.turn(3, england, germany)
	z.is(z.units(2, "France"), "[A bur]")
	z.has(z.messages(), "another set for France has a higher priority", "orders for France may yet come")
}
