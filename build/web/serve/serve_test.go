package serve

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"jikai/build/disk"
	"jikai/build/gm/scaffold"
	"jikai/build/source"
	"jikai/engine/base/date"
)

const editorial = "content/issues/1/editorial.md"

// A desktop is the starter zine, with its preview running.
type desktop struct {
	*testing.T
	*Server
	dir  string
	stop func()
}

// start makes the zine, with any changes, and runs its preview.
func start(t *testing.T, changes ...func(desktop)) desktop {
	d := desktop{T: t, dir: t.TempDir()}
	d.must(scaffold.Init(disk.NewStore(d.dir), scaffold.NewZine{Title: "A Zine"}, date.Of(1983, time.June, 18)))
	for _, change := range changes {
		change(d)
	}
	folder, err := source.Open(d.dir)
	d.must(err)
	d.Server, err = Listen(folder, 0, func(Outcome) {})
	d.must(err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	ready := make(chan struct{})
	go func() { ended <- d.Server.Run(ctx, func() { close(ready) }) }()
	select {
	case <-ready:
	case err := <-ended:
		t.Fatal(err)
	}
	d.stop = sync.OnceFunc(func() {
		stop()
		d.must(<-ended)
		folder.Close()
	})
	t.Cleanup(d.stop)
	return d
}

func (d desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// save writes a file as many editors do: under another name, and then renamed.
func (d desktop) save(name, text string) {
	name = filepath.Join(d.dir, name)
	d.must(os.MkdirAll(filepath.Dir(name), 0o755))
	d.must(os.WriteFile(name+".tmp", []byte(text), 0o644))
	d.must(os.Rename(name+".tmp", name))
}

func (d desktop) get(address, host string) (int, string) {
	response, body := d.request(address, map[string]string{"Host": host})
	return response.StatusCode, body
}

func (d desktop) request(address string, headers map[string]string) (*http.Response, string) {
	request, err := http.NewRequest(http.MethodGet, d.URL()+address, nil)
	d.must(err)
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	request.Host = headers["Host"]
	response, err := http.DefaultClient.Do(request)
	d.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	d.must(err)
	return response, string(body)
}

// until follows the rebuilds until something is true.
func (d desktop) until(done func() bool) {
	d.Helper()
	for {
		now, changed := d.current()
		if done() {
			return
		}
		select {
		case <-changed:
		case <-time.After(30 * time.Second):
			d.Fatalf("it never happened; the desk has:\n%s", now.desk)
		}
	}
}

// await returns once the news or the page at an address has some words.
func (d desktop) await(address, words string) {
	d.Helper()
	d.until(func() bool {
		_, news := d.get(statePath[1:], "")
		_, page := d.get(address, "")
		return strings.Contains(news+page, words)
	})
}

func TestSavesShowAndAFaultKeepsTheLastGoodPages(t *testing.T) {
	d := start(t)
	d.save(editorial, "First save")
	d.await("issues/1/", "First save")

	d.save("content/issues/2/issue.toml", "date = 1983-07-16\ndraft = true\nsubtitle = 'In a new folder'")
	d.await("issues/2", "In a new folder")
	d.save("content/issues/2/editorial.md", "Second save")
	d.await("issues/2/", "Second save")

	d.save(editorial, "Third save ![](absent.png)")
	d.await("", "1 | Third save")
	if _, page := d.get("issues/1/", ""); !strings.Contains(page, "First save") {
		t.Errorf("the last good page is gone:\n%s", page)
	}
	d.save(editorial, "Fourth save")
	d.await("issues/1/", "Fourth save")
}

func TestAFileThatDidNotChangeIsStillCheckedAgainstOneThatDid(t *testing.T) {
	d := start(t)
	d.save("content/issues/2/issue.toml", "date = 1983-07-16")
	d.save("games/own/game.toml", "kind = 'manual'\nstart = 1")
	d.save("games/own/2.toml", "report = 'North leads'")
	d.await("issues/2/", "North leads")
	d.save("games/own/2.toml", "report = 'South leads'")
	d.await("issues/2/", "South leads")
	d.save("games/own/game.toml", "kind = 'poll'\nstart = 1")
	d.awaitDesk(`unknown key "report`)
}

func TestHalfOfAChangeIsNeverShown(t *testing.T) {
	d := start(t)
	d.save(disk.UnfinishedDir+"/README.txt", "as in a clone, which has no journal")
	d.save("content/issues/2/issue.toml", "date = 1983-07-16")
	d.awaitDesk("cannot put them right")
	if status, _ := d.get("issues/2/", ""); status != http.StatusNotFound {
		t.Errorf("the new issue has status %d", status)
	}
	d.must(os.RemoveAll(filepath.Join(d.dir, disk.UnfinishedDir)))
	d.save("content/issues/2/editorial.md", "Whole again")
	d.await("issues/2/", "Whole again")
}

func TestARenamedFolderIsStillWatched(t *testing.T) {
	d := start(t)
	d.save("content/issues/2/issue.toml", "date = 1983-07-16")
	d.save("content/issues/2/editorial.md", "Before the move")
	d.await("issues/2/", "Before the move")
	for _, move := range [][2]string{{"2", "3"}, {"3", "2"}} {
		issues := filepath.Join(d.dir, source.IssuesDir)
		d.must(os.Rename(filepath.Join(issues, move[0]), filepath.Join(issues, move[1])))
		d.awaitDesk("The desk for issue " + move[1])
		d.save("content/issues/"+move[1]+"/editorial.md", "Moved to "+move[1])
		d.await("issues/"+move[1]+"/", "Moved to "+move[1])
	}
}

func TestWatchingEndsWithAWordIfTheZineIsMoved(t *testing.T) {
	d := desktop{T: t, dir: filepath.Join(t.TempDir(), "zine")}
	d.save(editorial, "Words")
	folder, err := source.Open(d.dir)
	d.must(err)
	defer folder.Close()
	saves, err := watch(folder)
	d.must(err)
	defer saves.Close()
	d.must(os.Rename(d.dir, d.dir+"-moved"))
	ctx, stop := context.WithTimeout(context.Background(), 30*time.Second)
	defer stop()
	if err := saves.each(ctx, func([]string) {}); !strings.Contains(err.Error(), "has been moved") {
		t.Errorf("got %v", err)
	}
}

func TestAnOutOfDatePDFComesAfterANotice(t *testing.T) {
	d := start(t)
	const pdf = "issues/1/a-zine-1.pdf"
	d.save(editorial, "![](absent.png)")
	d.await(pdf, "This PDF is out of date")
	d.await(pdf+"?"+lastGood, "%PDF-")
	d.save(editorial, "Mended")
	d.await(pdf, "%PDF-")
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	d := start(t)
	for address, want := range map[string]int{
		"":                           http.StatusOK,
		"issues/1/a-zine-1.pdf":      http.StatusOK,
		"games/first/orders.html":    http.StatusOK,
		"content/people.toml":        http.StatusNotFound,
		"games/first/game.toml":      http.StatusNotFound,
		"%2e%2e/content/people.toml": http.StatusNotFound,
		"private/1/ledger.csv":       http.StatusNotFound,
		"issues/1/issue.toml":        http.StatusNotFound,
	} {
		if status, _ := d.get(address, ""); status != want {
			t.Errorf("%s: got %d, want %d", address, status, want)
		}
	}
	if status, _ := d.get("", "example.org"); status != http.StatusForbidden {
		t.Errorf("under another site's name: got %d", status)
	}
	if _, err := os.Stat(filepath.Join(d.dir, "out")); err == nil {
		t.Error("the preview wrote to the disk")
	}
}
