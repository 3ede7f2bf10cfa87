package main

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

type wordsCmd struct {
	Topics []string `arg:"" optional:"" name:"topic" help:"List only these."`
}

func (wordsCmd) Help() string {
	return `Lists the phrases as this zine has them. To change one, copy its line and its topic's
heading into ` + source.WordsFile + `, and write your own words.

Topics: ` + strings.Join(words.Topics(), ", ") + `

Examples:
  jikai words
  jikai words seats openings`
}

func (c wordsCmd) Run(t *terminal) error {
	topics := words.Topics()
	if len(c.Topics) > 0 {
		topics = nil
	}
	for _, topic := range c.Topics {
		topic = strings.ToLower(topic)
		if !slices.Contains(words.Topics(), topic) {
			return wrongCall{fmt.Errorf("unknown topic %q%s", topic, diag.DidYouMean(topic, words.Topics()))}
		}
		topics = append(topics, topic)
	}
	return t.showFolder(func(folder *source.Folder, log *diag.Log) error {
		book := source.Wording(folder, log)
		var listings []string
		for _, topic := range topics {
			listings = append(listings, book.Listing(topic))
		}
		t.printf("%s", strings.Join(listings, "\n"))
		return nil
	})
}
