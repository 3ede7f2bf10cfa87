package source

import "jikai/engine/conf"

// Ledger is content/ledger.toml.
type Ledger struct{}

// MailSettings are the keys of zine.toml about subscriptions, labels and copies.
type MailSettings struct{}

// Charges say who was mailed a published issue, and at what price.
type Charges struct{}

// TOML writes the charges as l.charges reads them.
func (c Charges) TOML() string { return "" }

func (l *loader) mailSettings(zine *conf.Table) MailSettings {
	zine.Get("labels")
	return MailSettings{}
}

func (l *loader) ledger() {
	if t, ok := l.optional(LedgerFile); ok {
		t.Get("entry")
		t.Done()
	}
}

func (l *loader) charges(mailed *conf.Table) Charges { return Charges{} }

// TOML writes the record as it is read.
func (m *Mailed) TOML() []byte { return nil }
