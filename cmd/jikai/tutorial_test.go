package main

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(console|toml|eml|text|markdown|diff) ?(\\S*)\n(.*?)^```$")
	shellWord   = regexp.MustCompile(`"[^"]*"|\S+`)
)

// TestTutorial follows docs/tutorial.md as its reader would, and then plays one more deadline.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	must(t, err)
	sequel, err := os.ReadFile("testdata/second-deadline.md")
	must(t, err)
	t.Chdir(t.TempDir())
	follow(t, string(page))
	_, err = os.Stat("content/issues/2/sealed/public/the-sealed-orders-2.pdf")
	must(t, err)
	follow(t, string(sequel))
	_, err = os.Stat("content/issues/3/sealed/public/the-sealed-orders-3.pdf")
	must(t, err)
}

// follow types a page's commands, and saves or edits each file that it shows.
func follow(t *testing.T, page string) {
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		switch kind, file, body := block[1], block[2], block[3]; kind {
		case "console":
			typeIn(t, body)
		case "toml", "eml", "text", "markdown":
			must(t, os.WriteFile(file, []byte(body), 0o600))
		case "diff":
			patch(t, file, body)
		}
	}
}

// typeIn runs the lines that start with "$". Each other line must be in the output of the one before.
func typeIn(t *testing.T, session string) {
	var output bytes.Buffer
	for line := range strings.Lines(session) {
		words := shellWord.FindAllString(line, -1)
		for i, word := range words {
			words[i] = strings.Trim(word, `"`)
		}
		switch {
		case words[0] != "$":
			if !strings.Contains(strings.ReplaceAll(output.String(), `\`, "/"), strings.TrimSpace(line)) {
				t.Fatalf("%q is not in:\n%s", line, &output)
			}
		case words[1] == "cd":
			t.Chdir(words[2])
		default:
			output.Reset()
			if run(words[2:], nil, &output, &output) != exitDone {
				t.Fatalf("%s%s", line, &output)
			}
		}
	}
}

func patch(t *testing.T, file, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	data, err := os.ReadFile(file)
	must(t, err)
	if !strings.Contains(string(data), before) {
		t.Fatalf("%s lacks %q", file, before)
	}
	must(t, os.WriteFile(file, []byte(strings.Replace(string(data), before, after, 1)), 0o600))
}
