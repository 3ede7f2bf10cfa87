package source

import (
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// rates reads [rates] in zine.toml, and checks the rate of everyone in people.toml against it.
func (l *loader) rates(zine *conf.Table) ledger.Rates {
	rates := ledger.Rates{}
	for _, entry := range zine.Get("rates").Table().Entries() {
		rates[person.RateNamed(entry.Key.Value)] = entry.MoneyIn(l.Look.Currency)
	}
	if zine.Broken() {
		return rates
	}
	for _, p := range l.People.People() {
		if _, known := rates[p.Rate]; !known && p.Rate != "" {
			l.log.Add(UnknownRate(p.RateAt, p.Rate, rates))
		}
	}
	return rates
}

// UnknownRate is the fault of naming a rate that the zine lacks.
func UnknownRate(at diag.Place, rate person.Rate, rates ledger.Rates) diag.Message {
	return diag.Message{
		At:   at,
		Text: "unknown rate " + conf.Quote(string(rate)) + diag.DidYouMean(string(rate), rates.Names()),
		Hint: "give each rate its price under [rates] in " + ZineFile + ", as in: " + conf.Key(string(rate)) + ` = "1.50"`,
	}
}
