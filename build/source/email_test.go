package source

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func TestAMistakeInTheMailboxsSettingsIsNamed(t *testing.T) {
	const imap = "[imap]\nuser = 'gm'\n"
	for text, want := range map[string]string{
		"address = 'gm'":                         ":1: \"gm\" is not an e-mail address",
		"[smtp]\nhost = 'smtp.example.org'":      "address",
		imap + "host = 'imap.example.org:993'":   ":3: host is only the server's name",
		imap + "host = 'x'\nport = 70000":        ":4: ",
		imap + "host = 'x'\ncertificate = 'x'":   ":4: cannot read",
		imap + "host = 'x'\npassword = hunter2 ": "email.toml: take the password out of line 4",
		"imap = { pass = 'hunter2' }":            "email.toml: take the password out of line 1",
	} {
		if _, got := readWith(t, texts{EmailFile: text}); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyThisComputerIsLoopback(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost": true, "127.0.0.1": true, "::1": true,
		"localhost.example.org": false, "127.0.0.1.example.org": false, "192.0.2.1": false,
	} {
		if (&Server{Host: host}).Loopback() != want {
			t.Errorf("%s: want %v", host, want)
		}
	}
}

func TestAPersonsAddresses(t *testing.T) {
	for _, email := range []string{`["a@example.org", "Ann <b@example.org>"]`, `"a@example.org; b@example.org"`} {
		zine := readCleanly(t, texts{PeopleFile: "[ann]\nname = 'Ann'\nemail = " + email})
		if got := zine.People.Get("ann").Emails; !slices.Equal(got, []string{"a@example.org", "b@example.org"}) {
			t.Errorf("%s: got %q", email, got)
		}
	}
}

func TestACertificateIsReadHoweverItWasSaved(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	certificate, err := x509.CreateCertificate(nil, &x509.Certificate{SerialNumber: big.NewInt(1)}, new(x509.Certificate), key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	text := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}))
	const settings = "[imap]\nuser = 'gm'\nhost = 'x'\ncertificate = 'own.pem'"
	if _, got := readWith(t, texts{EmailFile: settings, "content/own.pem": "\ufeff" + strings.ReplaceAll(text, "\n", "\r")}); got != "" {
		t.Error(got)
	}
}
