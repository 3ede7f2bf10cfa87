// Package takeover is "jikai import-game": it turns the record of a game that was played elsewhere into
// the files that a GM would have typed.
//
// The files are proved before they are kept: the zine is read with them, and the game must come to the
// position at which the record stops. If it does not, they are taken away again.
package takeover

import (
	"cmp"
	"errors"
	"path"
	"slices"

	"jikai/build"
	"jikai/build/gm/scaffold"
	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/transcript"
)

// MaxBytes is the most that the files may hold in all.
const MaxBytes = transcript.MaxBytes

// A Request is what the GM asked for.
type Request struct {
	ID      string
	Name    string // empty for the record's own, or else the id
	Variant string // of a report as text; empty for the standard game
	Files   []File
	// Issue, if it is set, is the one whose turn file the report is to become.
	Issue *int
}

// A File is a report or a saved game.
type File struct {
	Name string // its path, as the GM gave it
	Data []byte
}

// Imported says what was done.
type Imported struct {
	Files        []string // that were written, as the GM would open them
	Played       []board.Phase
	Differences  int
	Start        int         // the issue that announces a new game
	Next         board.Phase // with something to order
	Over         bool
	Placeholders []string // the powers whose players the record does not name
}

// An importer is the work on one request.
type importer struct {
	Request
	folder *source.Folder
	zine   *build.Zine
	log    *diag.Log
	record *transcript.Record
	played *transcript.Game
	done   Imported
}

// Import writes a game's folder, or one of its turn files. It overwrites no game and no orders,
// and after a fault it leaves the zine as it was.
func Import(folder *source.Folder, request Request, log *diag.Log) (Imported, error) {
	im := &importer{Request: request, folder: folder, zine: build.LoadQuietly(folder, log), log: log}
	if im.zine == nil {
		return Imported{}, nil
	}
	var err error
	switch existing := im.zine.Source.Game(im.ID); {
	case im.Issue == nil:
		err = im.wholeGame()
	case !im.issueIsOpen():
	case existing == nil:
		err = im.firstTurn()
	default:
		err = im.nextTurn(existing)
	}
	if err != nil || log.Failed() {
		return Imported{}, err
	}
	for _, season := range im.played.Seasons {
		im.done.Played = append(im.done.Played, season.Before.Phase)
	}
	im.done.Differences, im.done.Next = im.played.Differences, im.played.End.Phase
	return im.done, nil
}

// wholeGame makes a new game whose history is the record.
func (im *importer) wholeGame() error {
	if !im.replayNewGame() {
		return nil
	}
	im.done.Start = scaffold.InHand(im.zine.Source)
	files, err := im.newGameFiles(im.writeHistory)
	if err != nil {
		return err
	}
	return im.keep(im.save(files, im.done.Start))
}

// replayNewGame reads and plays the record of a game that the zine does not have. It reports whether it could.
func (im *importer) replayNewGame() bool {
	dir := path.Join(source.GamesDir, im.ID)
	why := im.zine.Source.WhyNotGameID(im.ID)
	if _, exists := im.folder.Find(dir); exists && why == "" {
		why = "this is there already, and nothing is overwritten"
	}
	if why != "" {
		im.log.Errorf(diag.Place{File: dir}, "%s", why)
		return false
	}
	source.WarnIfUnfitForWindows(im.ID, im.log)
	if !im.read(im.zine.Source.Variants.Variant) {
		return false
	}
	likeliest := cmp.Or(im.record.Extras.Rulebook, im.zine.Source.Houserules.Rulebook)
	rulebooks := []game.Rulebook{game.Modern, game.Rulebook1976}
	if likeliest != rulebooks[0] {
		slices.Reverse(rulebooks)
	}
	im.played = im.record.Replay(nil, rulebooks, im.log)
	return im.played != nil
}

// read reads the files, and reports whether it could.
func (im *importer) read(variant func(id string) (*board.Variant, error)) bool {
	orDefault := func(id string) (*board.Variant, error) { return variant(cmp.Or(im.Variant, id, "standard")) }
	var texts []diag.Text
	size := 0
	for _, f := range im.Files {
		size += len(f.Data)
		if size > MaxBytes {
			im.log.Errorf(diag.Place{File: f.Name}, "this takes the record past the limit of %d MB", MaxBytes>>20)
			return false
		}
		text, ok := conf.DecodeAnySize(f.Name, f.Data, im.log)
		if !ok {
			return false
		}
		texts = append(texts, diag.Text{Value: text, At: diag.Place{File: f.Name, Line: 1}})
	}
	switch saved := slices.IndexFunc(texts, transcript.IsSaved); {
	case saved >= 0 && len(texts) > 1:
		im.log.Errorf(texts[saved].At, "a saved game is a whole record, so import it alone")
	case saved >= 0:
		im.record = transcript.ReadSaved(texts[saved], orDefault, im.log)
	default:
		v, err := orDefault("")
		if err != nil {
			im.log.Errorf(diag.Place{}, "%v", err)
			return false
		}
		im.record = transcript.ReadText(v, texts, im.log)
	}
	return im.record != nil
}

// A misfit is why files that were written do not give the recorded game.
type misfit struct {
	diag.Message
	faults []diag.Message // those that a build would find
}

func (m *misfit) Error() string { return m.Text }

// save writes some files, and keeps them if the game then stands as recorded after an issue.
// If it does not, the error is a *misfit.
func (im *importer) save(files []*textfile.File, issue int) error {
	edits, err := textfile.Edits("the game", files...)
	if err != nil {
		return err
	}
	if err := im.folder.Store.WriteIf(func() error { return im.prove(issue) }, edits...); err != nil {
		return err
	}
	for _, f := range files {
		im.done.Files = append(im.done.Files, im.folder.Path(f.Name))
	}
	return nil
}

// keep logs a misfit, and returns any other error.
func (im *importer) keep(err error) error {
	m, ok := errors.AsType[*misfit](err)
	if !ok {
		return err
	}
	im.log.Add(m.Message)
	im.log.Add(m.faults...)
	return nil
}

func (im *importer) prove(issue int) error {
	m := &misfit{Message: diag.Message{At: diag.Place{File: im.Files[0].Name}}}
	var log diag.Log
	zine := build.LoadQuietly(im.folder, &log)
	if zine == nil {
		m.Text = "nothing is imported: the zine would not build with this game"
		m.faults = slices.DeleteFunc(log.Messages(), func(fault diag.Message) bool { return fault.Severity != diag.Error })
		return m
	}
	report := reportOf(zine, issue, im.ID)
	if report == nil || report.Position == nil { // the issue is still to be started
		return nil
	}
	im.done.Over = report.Next == ""
	want := im.played.End
	got, err := want.Variant.Restore(*report.Position)
	switch {
	case err != nil:
		return err
	case got.Phase != want.Phase:
		m.Text = "nothing is imported: the record stops before " + want.Phase.Name() + ", and this turn would stop before " + got.Phase.Name()
		m.Hint = `give the game the original's calendar, "american", "british" or "separate", under [houserules] in its game.toml`
	case len(game.PositionChanges(nil, got, want)) > 0:
		m.Text = "nothing is imported: the game cannot be made to follow the record, in which " + game.PositionChanges(nil, got, want)[0]
	default:
		return nil
	}
	return m
}

// reportOf gives what an issue prints of a game's board. It is nil if that prints no such game, or it has no board.
func reportOf(zine *build.Zine, number int, id string) *game.Report {
	issue := zine.Issue(number, new(diag.Log))
	if issue == nil {
		return nil
	}
	if facts, ok := issue.Facts.Games[id].(interface{ Adjudicated() *game.Report }); ok {
		return facts.Adjudicated()
	}
	return nil
}
