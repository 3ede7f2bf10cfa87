package main

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"jikai/build"
	"jikai/build/source"
	"jikai/engine/diag"
)

type buildCmd struct {
	Issue  *issueNumber `arg:"" optional:"" help:"Build only this issue, and whatever else the site lacks."`
	Drafts bool         `help:"Also write out/proof: the site with the drafts in it."`
	Out    string       `placeholder:"DIR" help:"Write here instead of the zine's out folder."`
}

func (buildCmd) Help() string {
	return `Upload out/public whole. The labels, addressed copies, booklet and ledger go to out/private,
for the issue that you name or else for the newest. After a fault nothing is written.

Examples:
  jikai build
  jikai build 8
  jikai build --drafts
  jikai -C myzine build --out preview`
}

func (c buildCmd) Run(t *terminal) error {
	var s build.Summary
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		options, done := t.options(c.Out)
		defer done()
		s, err = build.Build(folder, build.Order{Only: (*int)(c.Issue), Drafts: c.Drafts}, options, log)
		return err
	})
	if err != nil {
		return err
	}
	if len(s.Drafts) > 0 {
		t.printf("Left out as a draft: %s. For a proof, run: jikai build --drafts\n", issueList(s.Drafts))
	}
	places := []string{"the site is in " + s.Public}
	if s.Proof != "" {
		places = append(places, "the proof in "+s.Proof)
	}
	if s.Private != "" {
		places = append(places, "the private mailing in "+s.Private)
	}
	t.printf("Built %s: %s\n", issueList(s.Built), diag.Series(places, "and"))
	return nil
}

// An issueNumber is decimal even with a zero in front.
type issueNumber int

func (n *issueNumber) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not an issue's number", text)
	}
	*n = issueNumber(number)
	return nil
}

// issueList gives "issue 8", or "issues 1-6, 8".
func issueList(numbers []int) string {
	var runs []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		run := strconv.Itoa(numbers[first])
		if last > first {
			run += "-" + strconv.Itoa(numbers[last])
		}
		runs, first = append(runs, run), last+1
	}
	switch len(numbers) {
	case 0:
		return "no issues"
	case 1:
		return "issue " + runs[0]
	}
	return "issues " + strings.Join(runs, ", ")
}

// options returns a build's options, and a function that clears its progress from the screen.
func (t *terminal) options(out string) (options build.Options, done func()) {
	var mu sync.Mutex
	pause, shown := 5*time.Second, 0 // a log file wants few lines
	if t.live {
		pause = 300 * time.Millisecond
	}
	next := time.Now().Add(pause)
	options = build.Options{
		Out:     out,
		Waiting: func() { fmt.Fprintln(t.stderr, "Waiting for another jikai to finish with the output folder") },
		Progress: func(done, of int) {
			mu.Lock()
			defer mu.Unlock()
			if time.Now().Before(next) {
				return
			}
			next = time.Now().Add(pause)
			if line := fmt.Sprintf("Set %d of %d issues", done, of); t.live {
				shown, _ = fmt.Fprint(t.stderr, "\r"+line)
			} else {
				fmt.Fprintln(t.stdout, line)
			}
		},
	}
	return options, func() {
		if shown > 0 {
			fmt.Fprintf(t.stderr, "\r%*s\r", shown, "")
		}
	}
}
