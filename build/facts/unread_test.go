package facts

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"jikai/engine/base/date"
)

// awkward has ids and words that look like the layout by which the games are cut out.
func awkward(t *testing.T) []byte {
	const layout = "\n  },\n \"games\": {\n }\n}\n: {\n"
	day, _ := date.Parse("1983-06-18")
	issue := Issue{Format: Format, Date: day, Title: Text{Value: layout}, Games: map[string]Game{}}
	for _, id := range []string{"plain", `": {`, layout} {
		issue.Games[id] = &Header{Kind: "poll", Notes: Text{Value: layout}, Press: []Press{{Text: Text{Value: id}}}}
	}
	data, err := issue.JSON()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestGamesThatArePutByReadAsTheyWereWritten(t *testing.T) {
	written := awkward(t)
	if _, games := cutGames(written); len(games) != 3 {
		t.Errorf("%d games were cut out of our own layout", len(games))
	}
	var compact, wider bytes.Buffer
	_ = json.Compact(&compact, written)
	_ = json.Indent(&wider, written, "", "  ")
	for _, data := range [][]byte{written, compact.Bytes(), wider.Bytes(), bytes.ReplaceAll(written, []byte("\n"), []byte("\r\n"))} {
		partly, err := ParsePartly(data, HeaderOnly, func(id string) bool { return id == "plain" })
		if err != nil {
			t.Fatal(err)
		}
		if len(partly.Games) != 1 || !slices.Contains(partly.GameIDs(), `": {`) {
			t.Errorf("%d games were read, of %q", len(partly.Games), partly.GameIDs())
		}
		if _, err := partly.JSON(); err == nil {
			t.Error("it was written without its unread games")
		}
		whole, err := partly.Whole()
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := whole.JSON(); !bytes.Equal(again, written) {
			t.Errorf("it came back as:\n%s", again)
		}
	}
}

func TestAFileThatIsCutShortIsAFault(t *testing.T) {
	written := awkward(t)
	for length := range len(written) - len("\n") {
		if _, err := Parse(written[:length], HeaderOnly); err == nil {
			t.Fatalf("the first %d bytes were taken for an issue", length)
		}
	}
}
