package interpret_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
)

// A scene is a position, its rules, and the power whose orders are read.
type scene struct {
	*board.Position
	rules judge.Rules
	power board.Power
}

// sceneOf reads "standard 1976 S1901R | France: A par, !A bur, =bel | Germany: A mun". The first
// power writes. "!" marks a dislodged unit and "=" a centre; with no "=" each power owns its homes.
func sceneOf(t testing.TB, text string) scene {
	t.Helper()
	parts := strings.Split(text, " | ")
	head := strings.Fields(parts[0])
	v := must(board.BuiltIn(head[0]))
	s := scene{rules: judge.Modern()}
	if head[1] == "1976" {
		s.rules = judge.Rulebook1976(true)
	}
	snapshot := board.Snapshot{Phase: must(board.ParsePhase(head[2])), Units: map[string][]string{}, Dislodged: map[string][]string{}}
	if strings.Contains(text, "=") {
		snapshot.Centers = map[string][]string{}
	}
	for i, part := range parts[1:] {
		name, items, _ := strings.Cut(part, ":")
		if i == 0 {
			s.power = must(v.ParsePower(name))
		}
		for item := range strings.SplitSeq(items, ",") {
			item = strings.TrimSpace(item)
			switch {
			case item == "":
			case item[0] == '!':
				snapshot.Dislodged[name] = append(snapshot.Dislodged[name], item[1:])
			case item[0] == '=':
				snapshot.Centers[name] = append(snapshot.Centers[name], item[1:])
			default:
				snapshot.Units[name] = append(snapshot.Units[name], item)
			}
		}
	}
	var err error
	s.Position, err = v.Restore(snapshot)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// summary gives each entry in plain form, with "?" after a guess, or as "void".
func summary(v *board.Variant, entries []interpret.Entry) string {
	if len(entries) == 0 {
		return "nothing"
	}
	var parts []string
	for _, e := range entries {
		switch {
		case e.Void != nil:
			parts = append(parts, "void")
		case e.Guess != "":
			parts = append(parts, e.Order.Text(v, board.Codes)+"?")
		default:
			parts = append(parts, e.Order.Text(v, board.Codes))
		}
	}
	return strings.Join(parts, "; ")
}

// eachLine calls use for the lines of the files that match a pattern, less the comments.
func eachLine(pattern string, use func(where, line string)) {
	for _, path := range must(filepath.Glob(pattern)) {
		for n, line := range strings.Split(string(must(os.ReadFile(path))), "\n") {
			if !strings.HasPrefix(line, "# ") {
				use(fmt.Sprintf("%s:%d", filepath.Base(path), n+1), line)
			}
		}
	}
}
