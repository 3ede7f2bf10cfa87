package judge_test

import "testing"

func TestKellersRules(t *testing.T) {
	playAll(t, nies, unwanted, []scene{
		{name: "5 Sinai is a canal", centers: "Turkey: ara", orders: "Turkey: F ara/nc-sin | Turkey: F sin-ara/sc | Turkey: F ara/sc-red", want: "Turkey: F red"},
		{name: "5 no hop between coasts", orders: "Turkey: F ara/nc-red !cannot reach; England: F egy/ec-eas !cannot reach"},
		{name: "5 no convoy through Sinai", orders: "England: F sin C A egy-ara !at sea, A egy H"},
		{name: "6 fleets for the Caspian", phase: "W1901A", orders: "Russia: Build F mos, Build F sev/ec; Turkey: Build F arm/ec | Russia: F mos-cas",
			want: "Russia: F cas, F sev/ec; Turkey: F arm/ec"},
		{name: "7 an army becomes a fleet", phase: "F1901M", orders: "Turkey: A arm OTB | Turkey: Build F arm/ec", want: "Turkey: F arm/ec"},
		{name: "7 or is disbanded", phase: "F1901M", orders: "Italy: A per OTB |", want: "Italy:", lost: "left Off the Board"},
		{name: "8 a build names its coast", phase: "W1901A", orders: "England: Build F egy !which coast; Russia: Build F sev !which coast"},
		{name: "9 Crete and Iceland", phase: "F1901M", centers: "Italy:", orders: "Italy: F aeg-cre, A cly-ice, F nao C A cly-ice", owned: "Italy: cre, ice"},
	})
}

func TestOffTheBoardRulings(t *testing.T) {
	fall := func(name, centers, orders, want string) scene {
		return scene{name: name, phase: "F1901M", centers: centers, orders: orders, want: want}
	}
	playAll(t, nies, unwanted, []scene{
		{name: "1 it does not defend", phase: "F1901M", orders: "Russia: A per OTB, F cas S A per !not so ordered; Turkey: A syr-per",
			retreats: "-", lost: "taken by the Turkish A Per"},
		fall("2 a standoff spares it", "", "Russia: A per OTB; Turkey: A syr-per !stopped, A ara-per !stopped | Russia: Build F per/sc",
			"Russia: F per/sc; Turkey: A syr, A ara"),
		{name: "3 its owner's unit annihilates it", phase: "F1901M", orders: "Russia: A sev OTB, A ukr-sev", lost: "Russian A Sev"},
		{name: "3 so does a retreat", phase: "F1901M", lost: "Turkish A Per",
			orders: "Russia: A per OTB, A arm-syr, A smy S A arm-syr; Turkey: A syr H !dislodged | Turkey: A syr R per"},
		fall("4 it needs a centre", "Russia: mos", "Russia: A per OTB, A ukr H | Russia: Build F per/nc !no more", "Russia: A ukr"),
		fall("4 another may make way", "Russia: mos", "Russia: A per OTB, A ukr H | Russia: Build F per/nc, Remove A ukr", "Russia: F per/nc"),
		fall("4 declining is a removal", "Russia: mos", "Russia: A per OTB, A ukr H | Russia: Remove A ukr !no more", "Russia: A ukr"),
		fall("4 declining in words", "Russia: mos", "Russia: A per OTB | Russia: Remove A per, Build F per/nc !already", "Russia:"),
		fall("4 declining frees a build", "Russia: mos", "Russia: A per OTB | Russia: Build A mos", "Russia: A mos"),
		fall("4 it comes before a build", "Russia: mos", "Russia: A per OTB | Russia: Build A mos !no more, Build F per/nc", "Russia: F per/nc"),
		{name: "5 it takes no centre and needs none there", phase: "F1901M", centers: "Russia: mos; Turkey: sev",
			orders: "Russia: A sev OTB | Russia: Build F sev/sc", want: "Russia: F sev/sc", owned: "Turkey: sev"},
		fall("6 only the opposite kind", "", "Russia: A per OTB | Russia: Build A per !home centres", "Russia:"),
		fall("6 an owner may change coast", "", "Russia: F sev/sc OTB | Russia: Build F sev/ec", "Russia: F sev/ec"),
		{name: "7 not in Spring", orders: "Russia: A sev OTB !cannot go", want: "Russia: A sev"},
		fall("7 not elsewhere or by others", "", "Russia: A mos OTB !cannot go; Turkey: A sev OTB !cannot go", "Russia: A mos; Turkey: A sev"),
		fall("8 a fleet needs its coast", "", "Russia: A per OTB | Russia: Build F per !which coast", "Russia:"),
		{name: "9 the Caspian convoys", orders: "Turkey: A arm-mos, F cas C A arm-mos"},
	})
	for _, name := range []string{"Ireland", "Sicily", "Sardinia", "Corsica", "Cyprus", "Switzerland"} {
		if _, err := nies.ParseProvince(name); err == nil {
			t.Errorf("ruling 11: %s is a province", name)
		}
	}
}
