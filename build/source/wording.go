package source

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/whitespace"
	"jikai/engine/base/words"
	"jikai/engine/postal/houserule"
	"jikai/layouts"
)

// WordsFile has the phrases that a zine puts in place of the built-in ones, which jikai keeps in catalogueDir.
const (
	WordsFile    = "layouts/words.toml"
	catalogueDir = "layouts/words"
)

// Words returns the catalogue in the design's style and currency, with the zine's own phrases.
func (k *Design) Words(log *diag.Log) *words.Book {
	var own *conf.Table
	if data, ok := k.Files[WordsFile]; ok {
		own = conf.Parse(WordsFile, data, log)
	}
	return words.Load(k.Look.Settings, own, log)
}

// Wording reads only a zine's words, whatever state the rest of it is in. Any other folder has the built-in ones.
func Wording(folder *Folder, log *diag.Log) *words.Book {
	l := newLoader(&Zine{Folder: folder}, log)
	var settings words.Settings
	if zine, ok := l.optional(ZineFile); ok {
		settings = readWording(zine)
	}
	own, _ := l.optional(WordsFile)
	return words.Load(settings, own, log)
}

// inCatalogue reports whether a file is in a zine's copy of the built-in catalogue, which is never read.
// The sample zine has one, since it shares jikai's own layouts/. A GM who edits one is told what to do instead.
func (l *loader) inCatalogue(e Entry) bool {
	if !strings.HasPrefix(strings.ToLower(e.Path), catalogueDir+"/") {
		return false
	}
	data, _ := l.Folder.ReadFile(e.Path, maxLayoutSize)
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	original, err := layouts.Builtin.ReadFile(strings.TrimPrefix(e.Path, LayoutsDir+"/"))
	if err != nil || !bytes.Equal(data, bytes.ReplaceAll(original, []byte("\r\n"), []byte("\n"))) {
		l.unused(e, "put the phrases that you change in "+WordsFile+", under a heading such as ["+e.Stem()+"]")
	}
	return true
}

// readWording reads the keys of zine.toml that bear on its words.
func readWording(t *conf.Table) words.Settings {
	settings := words.Settings{
		Style: conf.OneOf(t.Get("style"), "", words.Styles...),
		Cite:  readCitations(t.Get("houserules").Table().Get("cite")),
	}
	if code := t.Get("currency"); code.Present() {
		currency, err := money.ParseCurrency(code.String())
		if err != nil {
			code.Errorf("%v", err)
		}
		settings.Currency = currency
	}
	return settings
}

// maxRuleNumber is the most characters in a zine's own number for a rule.
const maxRuleNumber = 20

// readCitations reads true, false or a table of the zine's own numbers. True gives nil: the usual numbers.
func readCitations(cite conf.Value) map[string]string {
	numbers := map[string]string{}
	if cite.Kind() != conf.KindTable {
		if !cite.Present() || cite.Bool() {
			return nil
		}
		return numbers
	}
	for _, entry := range cite.Table().Entries() {
		rule := strings.ToLower(whitespace.Collapse(entry.Key.Value))
		if entry.Kind() == conf.KindTable {
			entry.Errorf(`put a number that has a point in quotes, as in "12.1" = "7b"`)
			entry.Skip()
			continue
		}
		number := whitespace.Collapse(entry.String())
		switch {
		case !slices.Contains(houserule.All, houserule.Rule(rule)):
			entry.Errorf(`there is no rule %q to cite; write the number from jikai's manual first, and then yours, as in "14" = "7b"`,
				entry.Key.Value)
		case utf8.RuneCountInString(number) > maxRuleNumber:
			entry.Errorf("a rule's number may have up to %d characters", maxRuleNumber)
		default:
			numbers[rule] = number
		}
	}
	return numbers
}
