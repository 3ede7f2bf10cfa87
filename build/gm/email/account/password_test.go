package account

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"jikai/build/source"
)

// A typist always types the same password, and agrees to everything.
type typist string

func (p typist) Secret(string) (string, error) { return string(p), nil }
func (typist) Confirm(string) bool             { return true }
func (typist) Tell(string)                     {}

func TestWhereThePasswordComesFrom(t *testing.T) {
	server := &source.Server{Host: "127.0.0.1", User: "gm"}
	for name, c := range map[string]struct {
		environment, kept string
		person            Prompter
		tried             []string
		fault, keptAfter  string
	}{
		"the environment first":  {environment: "right", kept: "stale", tried: []string{"right"}, keptAfter: "stale"},
		"a wrong one there":      {environment: "hunter2", person: typist("right"), tried: []string{"hunter2"}, fault: source.PasswordVariable},
		"then the keyring":       {kept: "right", person: typist("hunter2"), tried: []string{"right"}, keptAfter: "right"},
		"a stale one is renewed": {kept: "stale", person: typist("right"), tried: []string{"stale", "right"}, keptAfter: "right"},
		"but not by cron":        {kept: "stale", tried: []string{"stale"}, fault: "in the keyring", keptAfter: "stale"},
		"a slip is not kept":     {person: typist("hunter2"), tried: []string{"hunter2"}, fault: "that you typed"},
		"nobody to ask":          {fault: "there is no password"},
	} {
		t.Run(name, func(t *testing.T) {
			keyring.MockInit()
			t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unused by the mock")
			t.Setenv(source.PasswordVariable, c.environment)
			if err := keyring.Set(keyringService(server), server.User, c.kept); err != nil {
				t.Fatal(err)
			}
			var tried []string
			err := SignIn(server, c.person, func(password string) error {
				tried = append(tried, password)
				if password != "right" {
					return errors.Join(ErrRefused, errors.New("not "+password))
				}
				return nil
			})
			if !slices.Equal(tried, c.tried) || fromKeyring(server) != c.keptAfter {
				t.Errorf("tried %q, and kept %q", tried, fromKeyring(server))
			}
			if (err != nil) != (c.fault != "") {
				t.Fatalf("got %v, want %q", err, c.fault)
			}
			if err != nil && (!strings.Contains(err.Error(), c.fault) || strings.Contains(err.Error(), "hunter2")) {
				t.Errorf("got %v, want %q and no password", err, c.fault)
			}
		})
	}
}
