package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"jikai/build/gm/scaffold"
	"jikai/build/kinds"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
)

type initCmd struct {
	Folder string `arg:"" name:"dir" help:"The folder for the zine. It is made if need be."`
	Title  string `default:"My Zine" help:"The zine's title."`

	Style    string `placeholder:"NAME" help:"american (the default), or british for Autumn, Deadline, 5 March 1983 and A(Par)-Bur."`
	Currency string `placeholder:"CODE" help:"Its money, such as EUR or CAD. The default is USD, or GBP in the british style."`
	Paper    string `placeholder:"SIZE" help:"letter or a4. The default is letter, or a4 in the british style."`
}

func (initCmd) Help() string {
	return `The zine has one issue, one game and invented players, with a remark on each setting.
It builds at once. Nothing is ever overwritten.

Examples:
  jikai init myzine
  jikai init . --title "The Sealed Orders"
  jikai init myzine --style british
  jikai init myzine --currency EUR --paper a4`
}

func (c initCmd) Run(t *terminal) error {
	if person.Fold(c.Title) == "" {
		return wrongCall{fmt.Errorf("--title may not be blank")}
	}
	zine, err := c.choices()
	if err != nil {
		return wrongCall{err}
	}
	dir := t.beside(c.Folder)
	store := t.attend(source.NewStore(dir))
	if err := store.Starting(func() error { return scaffold.Init(store, zine, today()) }); err != nil {
		return err
	}
	t.printf("Started a zine in %s; its README.md says which files are private. In that folder, run: jikai build\n", dir)
	return nil
}

func (c initCmd) choices() (zine scaffold.NewZine, err error) {
	zine = scaffold.NewZine{
		Title: c.Title,
		Style: words.Style(strings.ToLower(c.Style)),
		Paper: source.Paper(strings.ToLower(c.Paper)),
	}
	if c.Style != "" && !slices.Contains(words.Styles, zine.Style) {
		return zine, fmt.Errorf("--style is american or british, not %q", c.Style)
	}
	if c.Paper != "" && zine.Paper != source.Letter && zine.Paper != source.A4 {
		return zine, fmt.Errorf("--paper is letter or a4, not %q", c.Paper)
	}
	if c.Currency != "" {
		zine.Currency, err = money.ParseCurrency(c.Currency)
	}
	if err != nil {
		return zine, fmt.Errorf("--currency: %w", err)
	}
	return zine, nil
}

type newCmd struct {
	Kind    string `arg:"" enum:"${kinds}" help:"${kindsHelp}."`
	ID      string `arg:"" help:"Its folder in games/, and its address on the site."`
	Name    string `help:"Its printed name, if that is not its id."`
	Variant string `placeholder:"NAME" help:"For a game: standard, nies, worldiplomacy or one of your own. For a manual game: any words."`
	Game    string `placeholder:"ID" help:"For a Bourse: the game that it runs beside."`
}

// kindVars gives the command line the words for the kinds of game, and their help.
func kindVars() kong.Vars {
	var words, explained []string
	for _, k := range kinds.All {
		about := k.About()
		words = append(words, about.Word)
		if about.Help == "" {
			explained = append(explained, about.Word)
		} else {
			explained = append(explained, about.Word+" ("+about.Help+")")
		}
	}
	return kong.Vars{"kinds": strings.Join(words, ","), "kindsHelp": diag.Series(explained, "or")}
}

func (newCmd) Help() string {
	return `Writes a game.toml with a remark on each setting, announced in the issue in hand.
Nothing is ever overwritten.

Examples:
  jikai new game strombor --name Strombor
  jikai new game silk-road --variant nies
  jikai new bourse exchange --game strombor
  jikai new manual plague --variant Bio-War
  jikai new poll best --name "The Player Poll"`
}

func (c newCmd) Run(t *terminal) error {
	chosen := kinds.All[slices.IndexFunc(kinds.All, func(k kind.Kind) bool { return k.About().Word == c.Kind })]
	strayVariant := c.Variant != "" && !chosen.About().HasVariant
	strayGame := c.Game != "" && !chosen.About().RunsBeside
	if strayVariant || strayGame {
		return wrongCall{fmt.Errorf("--variant is for a game or a manual game, and --game is for a bourse")}
	}
	var file string
	err := t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		game := kind.NewGame{ID: c.ID, Name: c.Name, Variant: c.Variant, Game: c.Game}
		file, err = scaffold.NewGame(folder, chosen, game, log)
		return err
	})
	if err == nil {
		t.printf("Started %s: fill in %s\n", cmp.Or(c.Name, c.ID), file)
	}
	return err
}
