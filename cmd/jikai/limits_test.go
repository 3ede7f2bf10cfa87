package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// numbered repeats a text, with its turn in the place of each #.
func numbered(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(i)))
	}
	return all.String()
}

func manyFiles(n int, name, text string) tree {
	files := tree{}
	for i := range n {
		files[fmt.Sprintf(name, i)] = []byte(text)
	}
	return files
}

func oneFile(name, text string) tree { return tree{name: []byte(text)} }

// hugeGIF is the header of a picture of 7,168 pixels on a side.
var hugeGIF = []byte("GIF89a\x00\x1c\x00\x1c\x00\x00\x00")

func TestPastALimitTheFaultNamesIt(t *testing.T) {
	t.Parallel()
	const issue, date = "content/issues/1/", "date = 1983-06-18\n"
	for want, files := range map[string]tree{
		"limit of 200 characters":         oneFile("content/zine.toml", `title = "`+strings.Repeat("é", source.MaxName+1)+`"`),
		"limit of 20000 people":           oneFile("content/people.toml", numbered(source.MaxPeople+1, "p#.name = '#'\n")),
		"limit of 2000 games":             manyFiles(source.MaxGames+1, "games/g%d/game.toml", "kind = 'manual'\nstart = 2"),
		"limit of 1000 articles":          manyFiles(source.MaxContents+1, issue+"a%d.md", ""),
		"at most 1000 articles and games": oneFile(issue+"issue.toml", date+"contents = ["+numbered(source.MaxContents+1, "'#.md',")+"]"),
		"at most 1000 people":             oneFile(issue+"issue.toml", date+"[[opening]]\ngame = 'A'\nsigned_up = ["+numbered(source.MaxSeats+1, "'#',")+"]"),
		"limit of 4 MB of articles":       manyFiles(3, issue+"a%d.md", strings.Repeat(" ", source.MaxCopyBytes/3+1)),
		"limit of 100000 lines":           oneFile(issue+"a.md", strings.Repeat("- a\n", source.MaxCopyLines+1)),
		"limit of 1000 pictures":          oneFile(issue+"a.md", numbered(source.MaxPictures+1, "![a](#.png)\n\n")),
		"limit of 500 games in one issue": manyFiles(source.MaxReports+1, "games/g%d/game.toml", "kind = 'poll'\nstart = 1"),
		"g.pdf takes the issue's guests' PDFs past the limit of 12 MB": {
			issue + "issue.toml": []byte(date + "contents = ['g.pdf']"),
			issue + "g.pdf":      make([]byte, source.MaxGuestStructure+1),
		},
		"and 5 more faults, not shown": oneFile(issue+"issue.toml", date+numbered(diag.MaxShown+5, "key# = 1\n")),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			z := newTrial(t, tree{"content/zine.toml": []byte("title = 'A Zine'"), issue + "issue.toml": []byte(date)})
			z.write(files)
			if ok, stderr := z.try("build"); ok || !strings.Contains(stderr, want) || strings.Count(stderr, "\n") > 4*diag.MaxShown {
				t.Errorf("got %.1000s", stderr)
			}
		})
	}
}

// A zine with so many built in the last release, and must still.
func TestPicturesThatAreSlowToPrepareAreOnlyWarnedOf(t *testing.T) {
	t.Parallel()
	const issue = "content/issues/1/"
	files := manyFiles(4, issue+"%d.gif", string(hugeGIF))
	files["content/zine.toml"] = []byte("title = 'A Zine'")
	files[issue+"issue.toml"] = []byte("date = 1983-06-18\n")
	files[issue+"a.md"] = []byte(numbered(4, "![a](#.gif)\n"))
	_, stderr := newTrial(t, files).try("build")
	if strings.Count(stderr, "million pixels") != 1 || !strings.Contains(stderr, "a.md:3: warning: this takes the issue's pictures past") {
		t.Errorf("got %s", stderr)
	}
	if !strings.Contains(stderr, `a.md:4: the picture "3.gif": the picture is damaged`) { // it is only a header
		t.Errorf("the last picture was not read: %s", stderr)
	}
}

func TestATextOfTooManyLinesIsNotImported(t *testing.T) {
	z := newTrial(t, tree{
		"content/zine.toml":           []byte("title = 'A Zine'"),
		"content/issues/1/issue.toml": []byte("date = 1983-06-18"),
		"long.txt":                    []byte(strings.Repeat("a\n", 3*source.MaxCopyLines+1)),
	})
	t.Chdir(z.dir)
	if ok, stderr := z.try("import-article long.txt"); ok || !strings.Contains(stderr, "limit of 300000 lines") {
		t.Errorf("got %s", stderr)
	}
}

func TestASavedGameMayBeLargerThanAnyOtherText(t *testing.T) {
	messages := strings.Repeat("a", conf.MaxFileSize)
	z := newTrial(t, tree{
		"content/zine.toml":           []byte("title = 'A Zine'"),
		"content/issues/1/issue.toml": []byte("date = 1983-06-18"),
		"game.json":                   []byte(`{"phases": [{"name": "S1901M", "orders": {"FRANCE": ["A PAR - BUR"]}, "messages": ["` + messages + `"]}]}`),
	})
	t.Chdir(z.dir)
	z.do("import-game owl game.json")
}

func TestGarbageDoesNotTakeAHugeBuildPastAGigabyte(t *testing.T) {
	const mb = 1 << 20
	for live, want := range map[int64]int64{10 * mb: usualMemory, 400 * mb: 700 * mb, 600 * mb: mostMemory, 2000 * mb: 2500 * mb} {
		if got := memoryLimit(live); got != want {
			t.Errorf("with %d MB in use, the limit is %d MB, want %d", live/mb, got/mb, want/mb)
		}
	}
}

func TestAHugeFileInASealIsRefusedUnread(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"issue.json": "limit of 32 MB", "index.html": "limit of 256 MB"} {
		z := trial{t, t.TempDir()}
		must(t, os.CopyFS(z.dir, os.DirFS("testdata/release-1")))
		must(t, os.Truncate(z.path("content/issues/1/sealed/public/"+name), 257<<20))
		if ok, stderr := z.try("verify"); ok || !strings.Contains(stderr, want) {
			t.Errorf("%s: got %s", name, stderr)
		}
	}
}

func TestThereIsNoIssueAfterTheLast(t *testing.T) {
	t.Parallel()
	z := newTrial(t, tree{"content/zine.toml": []byte("title = 'A Zine'"), "content/issues/999999/issue.toml": []byte("date = 1983-06-18")})
	z.do("build")
	if ok, stderr := z.try("next"); ok || !strings.Contains(stderr, "highest number") {
		t.Errorf("got %s", stderr)
	}
	z.write(oneFile("content/issues/1000000/issue.toml", "date = 1983-06-18"))
	if _, stderr := z.try("build"); !strings.Contains(stderr, "999999") {
		t.Errorf("got %s", stderr)
	}
}

func TestLayoutsHaveALimitEachAndInAll(t *testing.T) {
	t.Parallel()
	z := newTrial(t, manyFiles(6, "layouts/%d.ttf", ""))
	z.write(oneFile("content/zine.toml", "title = 'A Zine'"))
	for i, megabytes := range []int64{33, 32, 32, 32, 32, 1} {
		must(t, os.Truncate(z.path(fmt.Sprintf("layouts/%d.ttf", i)), megabytes<<20))
	}
	_, stderr := z.try("build")
	for _, want := range []string{"0.ttf: cannot read the file: it is larger than the limit of 32 MB", "5.ttf: this takes the zine's layouts and variants past the limit of 128 MB"} {
		if !strings.Contains(stderr, want) {
			t.Errorf("got %s", stderr)
		}
	}
}
