package bourse

import (
	"slices"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/postal/person"
)

// traders reads the [[trader]] tables of game.toml.
func (r *reader) traders(v conf.Value) (traders []bourse.Trader) {
	people := r.Zine.People
	listed, printed := map[person.ID]bool{}, map[string]bool{}
	for i, t := range v.Tables() {
		trader := bourse.Trader{
			At:      t.At(),
			Person:  r.Person(t.Need("person")),
			Company: source.Title(t.Get("company")).Value,
			Joined:  t.Get("joined").IntIn(0, source.MaxIssue),
		}
		name := trader.Name(people)
		switch {
		case trader.Person == "":
		case i == maxTraders:
			r.Log.Errorf(t.At(), "a Bourse may have at most %d traders", maxTraders)
		case listed[trader.Person]:
			t.Get("person").Errorf("%s is already a trader in this Bourse", people.Get(trader.Person).Name)
		case printed[person.Fold(name)]:
			t.Get("company").Errorf("two traders would be printed as %q; give one another company name", name)
		}
		listed[trader.Person] = true
		printed[person.Fold(name)] = true
		traders = append(traders, trader)
	}
	return traders
}

// formerCompanies gathers from the mailing records who was behind each company, so that an old
// turn file still makes sense after a company is renamed.
func formerCompanies(files *source.GameFiles) map[string]person.ID {
	owners := map[string]person.ID{}
	for _, issue := range files.Zine.Issues {
		if issue.Mailed == nil {
			continue
		}
		for company, id := range issue.Mailed.Cast[files.Game.ID] {
			owners[person.Fold(string(company))] = id
		}
	}
	return owners
}

// trader reads a person's key or name, or a company's name, which is how most letters are signed.
func (r *reader) trader(v conf.Value) person.ID {
	if !v.Present() {
		return ""
	}
	return r.traderNamed(v.Text())
}

func (r *reader) traderNamed(name diag.Text) person.ID {
	people := r.Zine.People
	p, isPerson := people.Find(name.Value)
	if isPerson && r.isTrader(p.ID) {
		return p.ID
	}
	var companies []string
	for _, t := range r.setup.Traders {
		if t.Company != "" && person.Fold(t.Company) == person.Fold(name.Value) {
			return t.Person
		}
		companies = append(companies, t.Company)
	}
	if r.Published(name.At) {
		if id, ok := r.formerly[person.Fold(name.Value)]; ok {
			return id
		}
		return r.PersonNamed(name)
	}
	_, nearlyACompany := diag.Nearest(name.Value, companies)
	if nearlyACompany && !isPerson && !people.Open() {
		r.Log.Unknown(name.At, "trader", name.Value, companies)
		return ""
	}
	return r.PersonNamed(name)
}

func (r *reader) isTrader(id person.ID) bool {
	return slices.ContainsFunc(r.setup.Traders, func(t bourse.Trader) bool { return t.Person == id })
}
