package record

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/diplomacy/board"
)

// fill gives a value random contents, in every field that it has. Lists, maps and strings may be nil or empty.
func fill(v reflect.Value, chance *rand.Rand) {
	if v.Type() == reflect.TypeFor[board.Phase]() {
		v.Set(reflect.ValueOf(board.Phase{Year: 1901, Stage: board.Stage(chance.IntN(5))}))
		return
	}
	texts := []string{"", "A par", "Z", "a", `"`, `\`, "<&>", "\n\t\x01\x7f", "é\u2028", "\xff"}
	size := chance.IntN(4) - 1 // -1 for nil
	filled := func(t reflect.Type) reflect.Value {
		item := reflect.New(t).Elem()
		fill(item, chance)
		return item
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), chance)
		}
	case kind == reflect.String:
		v.SetString(texts[chance.IntN(len(texts))])
	case size < 0:
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.Pointer:
		v.Set(filled(v.Type().Elem()).Addr())
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, size))
		for range size {
			v.Set(reflect.Append(v, filled(v.Type().Elem())))
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range size {
			v.SetMapIndex(filled(v.Type().Key()), filled(v.Type().Elem()))
		}
	default:
		v.SetInt(int64(size))
	}
}

func TestAnswersAreWrittenAsEncodingJSONWritesThem(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	var writer answerWriter
	for n := range 500 {
		a := answer{ID: []json.RawMessage{nil, []byte(`{ "a": "<é>" }`)}[n%2], Error: []string{"", "", "bad"}[n%3]}
		fill(reflect.ValueOf(&a.Steps).Elem(), chance)
		var want bytes.Buffer
		encoder := json.NewEncoder(&want)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(a); err != nil {
			t.Fatal(err)
		}
		if got := writer.write(a); !bytes.Equal(got, want.Bytes()) {
			t.Fatalf("\n got %s\nwant %s", got, &want)
		}
	}
}

func FuzzRawJSONReadsAsEncodingJSONDoes(f *testing.F) {
	for _, seed := range []string{
		`{}`, `[]`, `[1,-2e3 , true,null]`, `[[[]],{"a":{"]":"}"}},"\"\\"]`, `{"a":1}`, `{"a":["x"],"b":"y"}`, `{"a":[1]}`,
		`{ "a" : [ "x" , null , "y,z" ] ,` + "\t\r\n" + `"b" : null , "" : [ ] }`, `{"a":["x"],"\u0061":["\ud800\n"]}`,
		`{"a":1,"a":[]}`, "{\"\xff\":[\"é\xc3\"]}",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		raw := rawJSON(bytes.TrimSpace(data))
		if !json.Valid(data) || raw == null {
			t.Skip()
		}
		var items []json.RawMessage
		if json.Unmarshal(data, &items) == nil {
			same := func(a rawJSON, b json.RawMessage) bool { return string(a) == string(b) }
			if got := slices.Collect(raw.items()); !slices.EqualFunc(got, items, same) {
				t.Errorf("got the items %q, want %q", got, items)
			}
		}
		var want map[string][]string
		err := json.Unmarshal(data, &want)
		got, ok := raw.lists()
		if ok != (err == nil) {
			t.Fatalf("it is read as lists: %t, but encoding/json says %v", ok, err)
		}
		if diff := cmp.Diff(want, got, cmp.Comparer(slices.Equal[[]string])); ok && diff != "" {
			t.Error(diff)
		}
	})
}

func TestOfARepeatedKeyTheLastCounts(t *testing.T) {
	answers, _ := serve(t, `{"id": 1, "steps": 7, "id": 2, "steps": [null, {"phase": "S1902M", "phase": null}]}`)
	if a := answers[0]; string(a.ID) != "2" || len(a.Steps) != 2 || a.Steps[1].Phase.String() != "F1901M" {
		t.Errorf("got %+v", a)
	}
}
