package order

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
)

// Parse takes apart a letter from a power. Old text, such as a quoted letter, is parsed apart from the new.
func (x *Lexicon) Parse(l Letter, writer board.Power) Script {
	if len(l.Text.Value) > MaxLetter {
		tooLong := diag.Message{At: l.Text.At, Text: fmt.Sprintf("this set of orders is longer than the limit of %d KB", MaxLetter>>10)}
		return Script{Messages: []diag.Message{tooLong}, TooBig: true}
	}
	body := letter.Open(l.Text)
	if script, ok := x.parseList(body, writer, l); ok {
		return script
	}
	body = x.joinWrapped(body, writer)
	if onlyQuoteMarks(body) {
		return x.parse(body.Text(letter.Old), writer, l)
	}
	// A signature is only a guess, and reading one as chat does no harm.
	script := x.parse(body.Text(letter.New, letter.Signature), writer, l)
	if slices.ContainsFunc(body, func(line letter.Line) bool { return line.Part == letter.Old }) {
		old := x.parse(body.Text(letter.Old), writer, Letter{})
		script.Old = &old
	}
	return script
}

// parseList is a short cut for a letter that is only a list, with no old text and no line that may be wrapped.
// The tokens that show that also serve the parser.
func (x *Lexicon) parseList(body letter.Body, writer board.Power, l Letter) (script Script, ok bool) {
	inList := func(line letter.Line) bool { return line.Part == letter.New && len(line.Text) <= wrapContext }
	for _, line := range body {
		if !inList(line) {
			return Script{}, false
		}
	}
	text := body.Text(letter.New)
	tokens := x.borrowTokens(text.Value)
	defer tokenBuffers.Put(tokens)
	if onlyQuoteMarks(body) || !x.allSurelyApart(*tokens) {
		return Script{}, false
	}
	return x.parseTokens(text, *tokens, writer, l), true
}

// onlyQuoteMarks reports whether every line starts with ">". Such a letter replies to nothing: the
// marks are its writer's bullets, or came from the way that it was passed on.
func onlyQuoteMarks(body letter.Body) bool {
	quoted := false
	for _, line := range body {
		if line.Blank() {
			continue
		}
		quoted = strings.HasPrefix(strings.TrimSpace(line.Text), ">")
		if !quoted {
			return false
		}
	}
	return quoted
}
