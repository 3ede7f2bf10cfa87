package main

import (
	"bytes"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"jikai": main}) }

// TestScripts runs testdata/script: each file holds a zine, the commands and what must come of them.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"json":    jsonAt,
			"absent":  absentFrom,
			"same":    sameTrees,
			"inpdf":   inPDF,
			"pdftext": pdfText,
			"fixture": copyFixture,
			"replace": replaceIn,
			"status":  exitsWith,
		},
	})
}

// jsonAt is "json FILE PATH [VALUE]". It prints the value at a dotted path, or compares it with VALUE.
// A string is printed bare, anything else as compact JSON with sorted keys.
func jsonAt(ts *testscript.TestScript, negated bool, args []string) {
	value, err := valueAt([]byte(ts.ReadFile(args[0])), args[1])
	ts.Check(err)
	got, isString := value.(string)
	if !isString {
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		ts.Check(encoder.Encode(value))
		got = strings.TrimSpace(out.String())
	}
	if len(args) == 2 {
		_, err := ts.Stdout().Write([]byte(got + "\n"))
		ts.Check(err)
	} else if (got == args[2]) == negated {
		ts.Fatalf("%s is %s", args[1], got)
	}
}

// valueAt follows a dotted path of keys and indexes into JSON. It gives nil if nothing is there.
func valueAt(data []byte, path string) (value any, err error) {
	err = json.Unmarshal(data, &value)
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		value = object[key]
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			value = list[i]
		}
	}
	return value, err
}

// replaceIn is "replace FILE OLD NEW", where \n stands for a line break. OLD must be there.
func replaceIn(ts *testscript.TestScript, _ bool, args []string) {
	text, old := ts.ReadFile(args[0]), strings.ReplaceAll(args[1], `\n`, "\n")
	if !strings.Contains(text, old) {
		ts.Fatalf("%s lacks %q", args[0], old)
	}
	text = strings.ReplaceAll(text, old, strings.ReplaceAll(args[2], `\n`, "\n"))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

// exitsWith is "status N jikai ARGS...".
func exitsWith(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
