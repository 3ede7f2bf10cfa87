package account

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/zalando/go-keyring"

	"jikai/build/source"
)

// ErrRefused is what a sign-in returns when the server says that the password is wrong.
// The server's own words are left out, since they might repeat the password.
var ErrRefused = errors.New("the password was refused")

// keyringWait leaves a person time to unlock the keyring, and keeps a run by cron from waiting for ever.
const keyringWait = 30 * time.Second

// A Prompter is a person at a terminal.
type Prompter interface {
	// Secret asks for a password, and does not show what is typed.
	Secret(question string) (string, error)
	// Confirm asks a question whose answer is no unless they say yes.
	Confirm(question string) bool
	Tell(news string)
}

// SignIn finds a server's password, and calls try with it. The password comes from the environment, or else the
// system's keyring, or else the person, who is nil if nobody is there. One that is typed and works may be kept.
//
// Try is called a second time if the keyring's password is refused, since it may be out of date.
// For a server with no User, it is called once with no password.
func SignIn(server *source.Server, person Prompter, try func(password string) error) error {
	if server.User == "" {
		return try("")
	}
	if password := os.Getenv(source.PasswordVariable); password != "" {
		return refusal(server, "in "+source.PasswordVariable, try(password))
	}
	if password := fromKeyring(server); password != "" {
		err := refusal(server, "in the keyring", try(password))
		if person == nil || !errors.Is(err, ErrRefused) {
			return err
		}
		person.Tell("The password in the keyring was refused.")
	}
	if person == nil {
		return fmt.Errorf("there is no password for %s: set %s, or run jikai in a terminal to be asked for it", server.User, source.PasswordVariable)
	}
	password, err := person.Secret(fmt.Sprintf("Password for %s at %s: ", server.User, server.Host))
	if err != nil {
		return err
	}
	if err := try(password); err != nil {
		return refusal(server, "that you typed", err)
	}
	offerToKeep(server, password, person)
	return nil
}

// refusal says which password was wrong. It passes any other error on.
func refusal(server *source.Server, which string, err error) error {
	if !errors.Is(err, ErrRefused) {
		return err
	}
	return fmt.Errorf("%w: check the one %s, and the user %q. Most providers want an app password, and not your usual one",
		ErrRefused, which, server.User)
}

// keyringService is the name under which a server's passwords are kept.
func keyringService(server *source.Server) string { return "jikai " + server.Host }

// hasKeyring is false on a Unix with no desktop session, where the library would start one.
func hasKeyring() bool {
	return runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DBUS_SESSION_BUS_ADDRESS") != ""
}

// fromKeyring gives nothing if the keyring lacks the password, is locked or does not answer.
func fromKeyring(server *source.Server) string {
	if !hasKeyring() {
		return ""
	}
	found := make(chan string, 1)
	go func() {
		password, _ := keyring.Get(keyringService(server), server.User)
		found <- password
	}()
	select {
	case password := <-found:
		return password
	case <-time.After(keyringWait):
		return ""
	}
}

func offerToKeep(server *source.Server, password string, person Prompter) {
	if !hasKeyring() || !person.Confirm("Keep the password in this computer's keyring?") {
		return
	}
	if err := keyring.Set(keyringService(server), server.User, password); err != nil {
		person.Tell(fmt.Sprintf("The keyring could not keep it: %v", err))
	}
}
