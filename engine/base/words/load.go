package words

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/base/money"
	"jikai/layouts"
)

// A Style is a country's habits of wording. Each but American has a file of the phrases that it replaces.
type Style string

const (
	American Style = "american"
	British  Style = "british"
)

// Styles lists them all.
var Styles = []Style{American, British}

// Settings are the keys of zine.toml that bear on its words. A seal keeps them. The zero value is the default.
type Settings struct {
	Style    Style          `json:"style,omitempty"`
	Currency money.Currency `json:"currency,omitempty"`
	// Cite gives the zine's own number for each rule that it cites. If it is nil, every rule keeps its usual one.
	Cite map[string]string `json:"cite,omitzero"`
}

// The folders of layouts.Builtin that hold the catalogue.
const (
	topicsDir = "words"
	stylesDir = "words/styles"
)

// Topics lists the catalogue's topics in order. It parses none, since every command's help asks for them.
func Topics() (topics []string) {
	files, _ := fs.Glob(layouts.Builtin, topicsDir+"/*.toml")
	for _, file := range files {
		topics = append(topics, strings.TrimSuffix(path.Base(file), ".toml"))
	}
	return topics
}

// builtin returns the catalogue by key. A test holds that it reads without a fault.
var builtin = sync.OnceValue(func() map[string]phrase { return readTopics(new(diag.Log)) })

func readTopics(log *diag.Log) map[string]phrase {
	phrases := map[string]phrase{}
	for _, topic := range Topics() {
		table := readBuiltin(path.Join(topicsDir, topic+".toml"), log)
		for _, entry := range table.Entries() {
			phrases[topic+"."+entry.Key.Value] = readOriginal(entry.Value)
		}
		table.Done()
	}
	return phrases
}

func readBuiltin(file string, log *diag.Log) *conf.Table {
	data, _ := layouts.Builtin.ReadFile(file)
	return conf.Parse("layouts/"+file, data, log)
}

// readOriginal reads a built-in phrase. Its key "also" lists placeholders that it offers but does not use.
func readOriginal(v conf.Value) phrase {
	p, table := readPhrase(v)
	p.names = p.placeholders()
	if table != nil {
		p.names = append(p.names, table.Get("also").Strings()...)
	}
	return p
}

// readPhrase reads one wording, or a table of forms, which it returns too.
func readPhrase(v conf.Value) (phrase, *conf.Table) {
	if v.Kind() != conf.KindTable {
		return phrase{other: readWording(v)}, nil
	}
	table := v.Table()
	p := phrase{other: readWording(table.Need(string(Other))), special: map[Form][]piece{}}
	for _, form := range []Form{Zero, One} {
		if wording := table.Get(string(form)); wording.Present() {
			p.special[form] = readWording(wording)
		}
	}
	return p, table
}

func readWording(v conf.Value) []piece {
	pieces, err := parse(v.String())
	if err != nil {
		v.Errorf("%v", err)
	}
	return pieces
}

// Load returns a zine's Book. Own is its words.toml, with a table for each topic, or nil if it has none.
// A phrase with a fault is logged, and keeps its usual words.
func Load(settings Settings, own *conf.Table, log *diag.Log) *Book {
	b := &Book{settings: settings, replaced: map[string]phrase{}}
	if settings.Style != "" && settings.Style != American {
		b.replace(readBuiltin(path.Join(stylesDir, string(settings.Style)+".toml"), log))
	}
	if own != nil {
		b.replace(own)
	}
	return b
}

func (b *Book) replace(file *conf.Table) {
	for _, topic := range file.Entries() {
		name := strings.ToLower(topic.Key.Value)
		switch {
		case topic.Kind() != conf.KindTable:
			topic.Errorf("a phrase goes under the heading of its topic%s", whereItIs(name))
		case !slices.Contains(Topics(), name):
			file.Log().Unknown(topic.Key.At, "topic", topic.Key.Value, Topics())
			topic.Skip()
		default:
			for _, entry := range topic.Table().Entries() {
				b.replaceOne(name, entry, file.Log())
			}
		}
	}
	file.Done()
}

func (b *Book) replaceOne(topic string, entry conf.Entry, log *diag.Log) {
	name := strings.ToLower(entry.Key.Value)
	key := topic + "." + name
	original, known := builtin()[key]
	if !known {
		log.Add(diag.Message{
			At:   entry.Key.At,
			Text: fmt.Sprintf("[%s] has no phrase %q%s", topic, entry.Key.Value, suggestion(topic, name)),
			Mark: entry.Key.Value,
			Hint: "to list them, run: jikai words " + topic,
		})
		entry.Skip()
		return
	}
	p, _ := readPhrase(entry.Value)
	if p.counts() && !slices.Contains(original.names, countName) {
		entry.Errorf("%s counts nothing, so it has one wording: write it as %s = \"...\"", key, name)
		return
	}
	for _, used := range p.placeholders() {
		if !slices.Contains(original.names, used) {
			log.Add(diag.Message{At: entry.At(), Text: unknownPlaceholder(key, used), Mark: "{" + used + "}"})
			return
		}
	}
	if key == languageKey && !languageTag.MatchString(spell(p.other)) {
		entry.Errorf(`the language is a tag such as "en", "en-GB" or "cy"`)
		return
	}
	b.replaced[key] = p
}

// The language is kept with the phrases, since it changes when they do. It goes into the PDF as it is.
const languageKey = "site.language"

var languageTag = lazy.Compile(`^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$`)

// Language gives the tag of the language that the zine is written in, such as "en-GB".
func (b *Book) Language() string { return b.Say(languageKey) }

// suggestion points from a name that a topic lacks to the topic that has it, or else to a like name.
func suggestion(topic, name string) string {
	if elsewhere := whereItIs(name); elsewhere != "" {
		return elsewhere
	}
	return diag.DidYouMean(name, namesIn(topic))
}

func whereItIs(name string) string {
	var headings []string
	for _, topic := range Topics() {
		if _, ok := builtin()[topic+"."+name]; ok {
			headings = append(headings, "["+topic+"]")
		}
	}
	if headings == nil {
		return ""
	}
	return "; put it under " + diag.Series(headings, "or")
}

func unknownPlaceholder(key, name string) string {
	var offered []string
	for _, name := range builtin()[key].names {
		offered = append(offered, "{"+name+"}")
	}
	if offered == nil {
		return fmt.Sprintf("%s has no placeholder {%s}, or any other", key, name)
	}
	return fmt.Sprintf("%s has no placeholder {%s}; it has %s", key, name, diag.Series(offered, "and"))
}

// Keys lists the catalogue's keys in order.
func Keys() []string { return slices.Clone(sortedKeys()) }

var sortedKeys = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(builtin())) })

func namesIn(topic string) (names []string) {
	for _, key := range sortedKeys() {
		if name, ok := strings.CutPrefix(key, topic+"."); ok {
			names = append(names, name)
		}
	}
	return names
}

// Placeholders lists those that a phrase needs values for. Known is false if there is no such phrase.
func Placeholders(key string) (names []string, known bool) {
	p, known := builtin()[key]
	return slices.Clone(p.names), known
}
