package facts

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Nearly all of issue.json is its games, and in a long run few of them are wanted on any one night.
// So a back issue can be read with some of its games put by, still as JSON, until they are asked for.

// Parse reads issue.json. NewGame supplies the struct for each kind of game.
func Parse(data []byte, newGame NewGame) (*Issue, error) {
	return ParsePartly(data, newGame, func(string) bool { return true })
}

// ParsePartly is Parse, but only the games that are wanted are in Games. With and Whole read the others.
func ParsePartly(data []byte, newGame NewGame, wanted func(id string) bool) (*Issue, error) {
	var file struct {
		Issue
		Games map[string]json.RawMessage `json:"games"` // hides the Issue's own
	}
	rest, games := cutGames(data)
	file.Games = games
	if err := json.Unmarshal(rest, &file); err != nil {
		return nil, err
	}
	issue := &file.Issue
	if issue.Format > Format {
		return nil, fmt.Errorf("it is in format %d, and this jikai reads up to format %d", issue.Format, Format)
	}
	issue.Games = map[string]Game{} // with no games, issue.json has {} and not null
	issue.unread, issue.newGame = file.Games, newGame
	return issue.reading(wanted)
}

// cutGames takes the games out of issue.json, going by the way that Issue.JSON indents it: no string can hold a
// line break, so each game ends at the first brace that is two spaces in. That is thirty times as quick
// as having the decoder look for the end. A file that is laid out in any other way is returned whole.
func cutGames(data []byte) (rest []byte, games map[string]json.RawMessage) {
	const (
		gamesOpen  = "\n \"games\": {"
		gameOpens  = ": {\n"
		gameCloses = "\n  }"
		fileCloses = "\n }\n}\n"
	)
	head, body, found := bytes.Cut(data, []byte(gamesOpen))
	games = map[string]json.RawMessage{}
	for found {
		start, end := bytes.Index(body, []byte(gameOpens)), bytes.Index(body, []byte(gameCloses))
		var id string
		if start < 0 || end < start || json.Unmarshal(body[:start], &id) != nil {
			break
		}
		end += len(gameCloses)
		games[id] = body[start+len(":") : end]
		if string(body[end:min(end+len(fileCloses)+1, len(body))]) == fileCloses {
			return slices.Concat(head, []byte(gamesOpen+fileCloses)), games
		}
		body, found = bytes.CutPrefix(body[end:], []byte(","))
	}
	return data, nil
}

// GameIDs lists the issue's games, read or not.
func (i *Issue) GameIDs() []string {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(i.Games)), maps.Keys(i.unread))
	slices.Sort(ids)
	return ids
}

// With returns the issue with one game among those that have been read. The issue itself does not change.
func (i *Issue) With(id string) (*Issue, error) {
	return i.reading(func(other string) bool { return other == id })
}

// Whole returns the issue with every game read.
func (i *Issue) Whole() (*Issue, error) { return i.reading(func(string) bool { return true }) }

func (i *Issue) reading(wanted func(id string) bool) (*Issue, error) {
	if len(i.unread) == 0 {
		return i, nil // a copy for each of its games would grow as their square
	}
	read := *i
	read.Games = map[string]Game{}
	maps.Copy(read.Games, i.Games)
	read.unread = maps.Clone(i.unread)
	for _, id := range slices.Sorted(maps.Keys(i.unread)) {
		if !wanted(id) {
			continue
		}
		game, err := parseGame(i.unread[id], i.newGame)
		if err != nil {
			return nil, fmt.Errorf("the game %q: %w", id, err)
		}
		read.Games[id] = game
		delete(read.unread, id)
	}
	if len(read.unread) == 0 {
		read.unread, read.newGame = nil, nil
	}
	return &read, nil
}
