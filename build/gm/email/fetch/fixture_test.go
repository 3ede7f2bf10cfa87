package fetch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"jikai/build"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

var today = date.Of(2026, time.February, 13)

// The zine has five games, all announced in issue 1.
//
//	ann   France in Owl, and Germany in Cannery
//	bob   England in Owl
//	cy    Italy in Cannery, and the trader Acme on the Exchange, which runs beside Owl
//	dee   Turkey in Owl, and Famine in Plague, which the GM adjudicates
//	eve   no game; she shares an address with fay
var zineFiles = map[string]string{
	"content/zine.toml":           "title = 'The Zine'\ntimezone = 'Europe/Paris'\npublisher = 'gm'\n",
	"content/issues/1/issue.toml": "date = 2026-01-17\ndeadline = 2026-02-13T20:00:00\n",
	"content/people.toml": `
gm = { name = "Gil Moss", email = "gm@example.org" }
ann = { name = "Ann Able", email = ["ann@example.org", "Ann@Work.example"], code = "BCDFG" }
bob = { name = "Bob Baker", email = "bob@example.org", code = "HJKLM" }
cy = { name = "Cy Cole", email = "cy@example.org" }
dee = { name = "Dee Dunn", email = "dee@example.org" }
eve = { name = "Eve East", email = ["eve@example.org", "home@example.org"] }
fay = { name = "Fay East", email = "home@example.org" }
p1 = { name = "Al Reed" }
p2 = { name = "Zoe Quill" }
p3 = { name = "Max Vane" }
p4 = { name = "Ida Wren" }
p5 = { name = "Ned York" }
`,
	"games/owl/game.toml": `name = "The Night Owl"
number = "2026AB"
start = 1
players = { Austria = "p1", England = "bob", France = "ann", Germany = "p2", Italy = "p3", Russia = "p4", Turkey = "dee" }`,
	"games/cannery/game.toml": `name = "Cannery"
start = 1
players = { Austria = "p1", England = "p2", France = "p3", Germany = "ann", Italy = "cy", Russia = "p4", Turkey = "p5" }`,
	"games/exchange/game.toml": "kind = 'bourse'\nname = 'The Exchange'\ngame = 'owl'\nstart = 1\n[[trader]]\nperson = 'cy'\ncompany = 'Acme'",
	"games/plague/game.toml":   "kind = 'manual'\nname = 'Plague'\nstart = 1\nplayers = { Famine = 'dee', War = 'p1' }",
	"games/stars/game.toml":    "kind = 'poll'\nname = 'The Player Poll'\nstart = 1\nplaces = 3",
}

// An office is a zine on the disk.
type office struct {
	testing.TB
	dir    string
	folder *source.Folder
}

func newOffice(t testing.TB) office {
	o := office{TB: t, dir: t.TempDir()}
	for name, text := range zineFiles {
		o.write(name, text)
	}
	var err error
	o.folder, err = source.Open(o.dir)
	o.must(err)
	t.Cleanup(func() { o.folder.Close() })
	return o
}

func (o office) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

func (o office) write(name, text string) string {
	name = filepath.Join(o.dir, name)
	o.must(os.MkdirAll(filepath.Dir(name), 0o755))
	o.must(os.WriteFile(name, []byte(text), 0o600))
	return name
}

func (o office) read(name string) string {
	o.Helper()
	data, err := os.ReadFile(filepath.Join(o.dir, name))
	o.must(err)
	return string(data)
}

// sources returns every file of content/ and games/.
func (o office) sources() map[string]string {
	files := map[string]string{}
	for _, top := range []string{"content", "games"} {
		o.must(fs.WalkDir(os.DirFS(o.dir), top, func(name string, d fs.DirEntry, err error) error {
			if err == nil && !d.IsDir() {
				files[name] = o.read(name)
			}
			return err
		}))
	}
	return files
}

const stamp = "Received: by mx.example.org; Thu, 12 Feb 2026 18:04:05 +0000\n"

// mail writes a message that arrived the day before the deadline.
func mail(from, subject, body string, fields ...string) string {
	header := strings.Join(append(fields, ""), "\n")
	return fmt.Sprintf("%s%sFrom: %s@example.org\nSubject: %s\n\n%s\n", header, stamp, from, subject, body)
}

// fetch saves messages as files, and fetches them.
func (o office) fetch(messages ...string) (Report, string) {
	o.Helper()
	var paths []string
	for i, m := range messages {
		paths = append(paths, o.write(fmt.Sprintf("saved/%d.eml", i), m))
	}
	return o.run(Options{Paths: paths})
}

// run returns the report, and the warnings.
func (o office) run(options Options) (Report, string) {
	o.Helper()
	var log diag.Log
	options.Today = max(options.Today, today)
	report, err := Run(o.Context(), o.folder, options, &log)
	o.must(err)
	if log.Failed() {
		o.Fatal(log.Messages())
	}
	return report, fmt.Sprint(log.Messages())
}

// filed lists what is in issue 2's turn files and the tray, as "owl: text", "owl press: text" or "tray: why".
func (o office) filed(report Report) (all []string) {
	for _, id := range []string{"owl", "cannery", "exchange", "plague", "stars"} {
		file := o.folder.TOML("games/"+id+"/2.toml", new(diag.Log))
		for _, table := range []string{"orders", "ballot", "press"} {
			for _, t := range file.Get(table).Tables() {
				all = appendText(all, strings.TrimSuffix(strings.TrimSuffix(id+" "+table, " orders"), " ballot"), t)
			}
		}
	}
	for _, item := range report.Held {
		all = append(all, "tray: "+item.Why)
	}
	return all
}

func appendText(all []string, label string, t *conf.Table) []string {
	if text := strings.TrimSpace(t.Get("text").String()); text != "" {
		return append(all, label+": "+text)
	}
	return all
}

// sound fails the test if any of the zine's files cannot be read.
func (o office) sound() {
	o.Helper()
	var log diag.Log
	for _, g := range build.Load(o.folder, &log).Source.Games {
		if !g.Playable() {
			o.Fatal(log.Messages())
		}
	}
}
