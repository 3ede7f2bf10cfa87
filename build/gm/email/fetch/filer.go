package fetch

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"jikai/build/disk"
	"jikai/build/gm/email/sorting"
	"jikai/build/gm/email/tray"
	"jikai/build/gm/scaffold"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/postal/person"
)

// A filer decides where each text goes, and then writes them all.
type filer struct {
	zine    *zine
	journal *journal
	log     *diag.Log
	office  *sorting.Office
	book    addressBook
	again   bool

	tray   []tray.Item
	marked map[string]bool // the marks that are in the open issue's turn files

	entries []entry
	report  Report
}

// An entry is a text on its way to a turn file.
type entry struct {
	tray.Letter
	sender *person.Person
	place  sorting.Place
	press  bool
	item   *tray.Item // if it comes from the tray
}

var markInFile = lazy.Compile(markPrefix + `([0-9a-f]+)`)

func newFiler(z *zine, j *journal, log *diag.Log) *filer {
	f := &filer{
		zine:    z,
		journal: j,
		log:     log,
		office:  sorting.NewOffice(z.games(), z.Source.People.Get(z.Source.Publisher).Name),
		book:    addressBookOf(z.Source.People),
		tray:    tray.List(z.Source.Folder, log),
		marked:  map[string]bool{},
	}
	for _, g := range z.Source.Games {
		if !g.HasTurn(z.number) {
			continue
		}
		text, _ := z.Source.Folder.Text(g.Turns[z.number].At.File, new(diag.Log))
		for _, m := range markInFile.FindAllStringSubmatch(text.Value, -1) {
			f.marked[m[1]] = true
		}
	}
	return f
}

// losses lists the marks of texts that were filed for the open issue, and are no longer there.
func (f *filer) losses() (marks []string) {
	for _, mark := range slices.Sorted(maps.Keys(f.journal.filed)) {
		if f.journal.filed[mark].issue == f.zine.number && !f.marked[mark] {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (f *filer) hasLosses() bool { return len(f.losses()) > 0 }

// warnOfLosses speaks once of each. The GM may have deleted it, or may have saved an editor's older copy over it.
func (f *filer) warnOfLosses() {
	for _, mark := range f.losses() {
		if !f.again {
			f.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       diag.Place{File: source.GamesDir},
				Text:     fmt.Sprintf("a letter from %s that was filed for issue %d is there no longer", f.journal.filed[mark].from, f.zine.number),
				Hint:     "if you did not mean to take it out, run: jikai fetch --again",
			})
		}
		f.journal.add("gone", mark)
	}
}

func (f *filer) fileAll(letters []arrival) error {
	f.report.Issue = f.zine.number
	f.warnOfLosses()
	f.takeFromTray()
	slices.SortStableFunc(letters, func(a, b arrival) int { return cmp.Or(a.Arrived, a.Claimed).Compare(cmp.Or(b.Arrived, b.Claimed)) })
	taken := map[string]bool{}
	for _, a := range letters {
		isNew := !taken[a.fingerprint] && (f.again || !f.journal.seen[a.fingerprint])
		taken[a.fingerprint] = true
		if isNew {
			f.sort(a)
		} else {
			f.report.Seen++
		}
		if !f.journal.seen[cmp.Or(a.Key, a.fingerprint)] {
			f.journal.add("seen", a.fingerprint, a.Key)
		}
	}
	return f.save()
}

// takeFromTray picks up the items to which the GM has given a game.
func (f *filer) takeFromTray() {
	for i := range f.tray {
		item := &f.tray[i]
		if item.FileIn.Value == "" {
			continue
		}
		sender, known := f.zine.Source.People.Find(item.From)
		if !known {
			f.log.Warnf(item.FileIn.At, "this stays in the tray: from must be a key or a name in %s", source.PeopleFile)
			continue
		}
		piece := f.office.Direct(item.FileIn.Value, sender)
		if piece.Why != "" {
			f.log.Warnf(item.FileIn.At, "this stays in the tray: %s", piece.Why)
			continue
		}
		f.entries = append(f.entries, entry{Letter: item.Letter, sender: sender, place: piece.Place, press: piece.Press, item: item})
	}
}

// sort sends each piece of a message toward a turn file or the tray.
func (f *filer) sort(a arrival) {
	l := tray.Letter{
		Address:   strings.Join(a.From, ", "),
		Subject:   a.Subject,
		Received:  f.zine.moment(a.Arrived),
		MessageID: a.ID,
		Automatic: a.Automatic,
	}
	if a.Arrived.IsZero() {
		l.Date = f.zine.moment(a.Claimed)
	}
	day := cmp.Or(l.Received, l.Date).Day
	sender, doubt := f.senderOf(a)
	var pieces []sorting.Piece
	if sender == nil {
		pieces = []sorting.Piece{{Text: a.message.AllText()}}
	} else {
		l.From = string(sender.ID)
		doubt = f.doubtOfLetter(a, sender, day)
		pieces = f.office.Sort(a.message, sender)
	}

	fresh := false
	repeats := map[string]int{} // one letter may send the same words to two games
	for _, piece := range pieces {
		repeats[piece.Text]++
		l.Text, l.Remarks = piece.Text, piece.Remarks
		l.Mark = fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, a.fingerprint, repeats[piece.Text], piece.Text)))
		if f.marked[l.Mark] || slices.ContainsFunc(f.tray, func(item tray.Item) bool { return item.Mark == l.Mark }) {
			continue
		}
		fresh = true
		why := cmp.Or(doubt, piece.Why)
		if why == "" {
			why = f.doubtOfPlace(a, sender, piece.Place, day)
		}
		e := entry{Letter: l, sender: sender, place: piece.Place, press: piece.Press}
		if why == "" {
			f.entries = append(f.entries, e)
		} else {
			f.hold(e, why)
		}
	}
	if !fresh {
		f.report.Seen++
	}
}

func (f *filer) hold(e entry, why string) {
	if e.item != nil {
		f.log.Warnf(e.item.FileIn.At, "this stays in the tray: %s", why)
		return
	}
	item := tray.Item{Letter: e.Letter, File: e.Path(), Why: why}
	if e.place.Game != nil {
		item.Likely = e.place.Game.ID
		if e.press {
			item.Likely += " press"
		}
	}
	f.report.Held = append(f.report.Held, item)
}

// save writes the turn files, the tray and the journal as one change, which starts the issue if need be.
func (f *filer) save() error {
	folder := f.zine.Source.Folder
	issue, starting, err := f.openIssue()
	if err != nil || f.log.Failed() {
		return err
	}
	files := turnFiles{zine: f.zine, issue: issue, byGame: map[string]*turnFile{}}
	var emptied []disk.Edit
	for _, e := range f.entries {
		if !f.marked[e.Mark] || e.item == nil {
			name, err := files.add(e)
			if err != nil {
				f.hold(e, err.Error())
				continue
			}
			f.note(e, name)
		}
		if e.item != nil {
			emptied = append(emptied, tray.Remove(*e.item))
		}
	}
	f.report.Created = files.created()
	edits, err := files.edits(starting)
	if err != nil {
		return err
	}
	return folder.Store.Write(slices.Concat(edits, tray.Add(folder, f.report.Held), emptied, f.journal.edits())...)
}

// note records that a text has gone into a turn file.
func (f *filer) note(e entry, file string) {
	f.journal.add("filed", e.Mark, strconv.Itoa(f.zine.number), e.sender.Name)
	f.report.Filed = append(f.report.Filed, Filed{File: file, From: e.sender.Name, Place: e.place.String(), Press: e.press})
	if e.Received.Day == 0 && !e.press && e.item == nil {
		f.log.Warnf(diag.Place{File: file}, "nothing shows when %s's letter arrived, so any date on it is the sender's own", e.sender.Name)
	}
}

// openIssue gives the dates of the issue that takes the mail, and the edits that start it if there is mail for it.
// An issue that is not yet published is not hurried along for the sake of the tray.
func (f *filer) openIssue() (scaffold.Started, []disk.Edit, error) {
	z := f.zine
	if z.open != nil {
		return scaffold.Started{Number: z.number, Date: z.open.Facts.Date, Deadline: z.open.Facts.Deadline}, nil, nil
	}
	afterPublishing := z.last != nil && z.last.Seal != nil && len(f.report.Held) > 0
	if len(f.entries) == 0 && !afterPublishing {
		return scaffold.Started{}, nil, nil
	}
	var said diag.Log // its warnings are of games that get no turn file, and one of those may be about to
	started, edits, err := scaffold.PlanNext(z.Source.Folder, z.today, &said)
	if said.Failed() {
		f.log.Add(said.Messages()...)
	}
	f.report.Started = err == nil && !said.Failed()
	return started, edits, err
}
