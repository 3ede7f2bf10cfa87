package main

import (
	"bytes"
	"encoding/json"
	"os"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestTheFirstReleaseStillOpens holds the promise about stored zines. Its folder is never edited:
// issues 1 and 2 were sealed by that release, and 3.json is the issue 3 that it made of the rest.
func TestTheFirstReleaseStillOpens(t *testing.T) {
	zine := t.TempDir()
	must(t, os.CopyFS(zine, os.DirFS("testdata/release-1")))
	t.Chdir(zine)
	for _, command := range [][]string{{"verify"}, {"build"}, {"rebuild", "1"}, {"rebuild", "2"}, {"publish", "3"}, {"next"}} {
		var output bytes.Buffer
		if run(command, nil, &output, &output) != exitDone {
			t.Fatalf("%v: %s", command, &output)
		}
	}
	for _, n := range []string{"1", "2"} {
		sealed, err := readTree("content/issues/" + n + "/sealed/public")
		must(t, err)
		built, err := readTree("out/public/issues/" + n)
		must(t, err)
		if !cmp.Equal(sealed, built, cmp.Comparer(bytes.Equal)) {
			t.Errorf("issue %s is not on the site as it was published", n)
		}
		keepsFacts(t, "issue "+n, readJSON(t, "content/issues/"+n+"/sealed/public/issue.json"), readJSON(t, "out/rebuilt/"+n+"/issue.json"))
	}
	keepsFacts(t, "issue 3", readJSON(t, "3.json"), readJSON(t, "out/public/issues/3/issue.json"))
}

func readJSON(t *testing.T, name string) (value any) {
	data, err := os.ReadFile(name)
	must(t, err)
	must(t, json.Unmarshal(data, &value))
	return value
}

// keepsFacts checks that now has all that was has. It may have more keys.
func keepsFacts(t *testing.T, path string, was, now any) {
	object, isObject := now.(map[string]any)
	list, _ := now.([]any)
	if wasObject, ok := was.(map[string]any); ok && isObject {
		for key, value := range wasObject {
			keepsFacts(t, path+"."+key, value, object[key])
		}
	} else if wasList, ok := was.([]any); ok && len(wasList) > 0 && len(wasList) == len(list) {
		for i, value := range wasList {
			keepsFacts(t, path+"."+strconv.Itoa(i), value, list[i])
		}
	} else if !cmp.Equal(was, now) {
		t.Errorf("%s was %v, and is now %v", path, was, now)
	}
}
