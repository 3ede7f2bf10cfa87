package kinds

import (
	"reflect"
	"strings"
	"testing"

	"jikai/build/facts"
)

// encoding/json drops or hides a key that two embedded types share, and says nothing.
func TestNoKindHasAKeyTwice(t *testing.T) {
	for _, kind := range All {
		owners := map[string]reflect.Type{}
		var visit func(reflect.Type)
		visit = func(typ reflect.Type) {
			for field := range typ.Fields() {
				key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				switch {
				case field.Anonymous && key == "":
					visit(field.Type)
				case key == "" || key == "-":
				case owners[key] != nil:
					t.Errorf("%v and %v both have %q", owners[key], typ, key)
				default:
					owners[key] = typ
				}
			}
		}
		visit(reflect.TypeOf(kind.NewFacts()).Elem())
	}
}

func TestFactsAreReadAsTheirKind(t *testing.T) {
	for _, kind := range All {
		name := kind.About().Name
		issue, err := facts.Parse([]byte(`{"games": {"g": {"notes": "kind", "kind": "`+name+`"}}}`), All.NewFacts)
		if err != nil {
			t.Fatal(err)
		}
		if got := issue.Games["g"]; reflect.TypeOf(got) != reflect.TypeOf(kind.NewFacts()) || got.Head().Kind != name {
			t.Errorf("a game of the kind %s was read as %T", name, got)
		}
	}
}

func TestAGameOfNoKnownKindIsRefused(t *testing.T) {
	for game, want := range map[string]string{
		`{"kind": "chess"}`: `knows no kind of game called "chess"`,
		`{"name": "Owl"}`:   "it has no kind",
		`null`:              "it is empty",
	} {
		_, err := facts.Parse([]byte(`{"games": {"g": `+game+`}}`), All.NewFacts)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", game, err, want)
		}
	}
}
