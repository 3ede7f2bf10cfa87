package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"jikai/build/gm/email/account"
)

// A keyboard asks questions of the person who is running jikai.
type keyboard struct {
	*terminal
	fd int
}

// prompter returns the person at the keyboard, or nil if jikai is being run by another program.
func (t *terminal) prompter() account.Prompter {
	file, ok := t.stdin.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return keyboard{terminal: t, fd: int(file.Fd())}
}

func (k keyboard) Secret(question string) (string, error) {
	fmt.Fprint(k.stderr, printable(question))
	typed, err := term.ReadPassword(k.fd)
	fmt.Fprintln(k.stderr)
	return string(typed), err
}

func (k keyboard) Confirm(question string) bool {
	fmt.Fprint(k.stderr, printable(question), " [y/N] ")
	line, _ := bufio.NewReader(k.stdin).ReadString('\n')
	answer := strings.ToLower(strings.TrimSpace(line))
	return answer == "y" || answer == "yes"
}

func (k keyboard) Tell(news string) { fmt.Fprintln(k.stderr, printable(news)) }
