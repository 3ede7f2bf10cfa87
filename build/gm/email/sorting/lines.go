package sorting

import (
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// lines are some of a letter's. The letter's front end has said of each whether it is new, old or a signature.
type lines []letter.Line

func linesOf(text string) lines {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return lines(letter.Open(diag.Text{Value: strings.TrimRight(text, "\n")}))
}

func isNew(l letter.Line) bool { return l.Part == letter.New && !l.Blank() }

// String gives the lines as they are filed. Old text gets a ">" if it has none, so that it is still
// seen to be old once it has been cut from the lines round it.
func (ls lines) String() string {
	var out strings.Builder
	for _, l := range ls.trimmed() {
		if l.Part == letter.Old && !l.Blank() && !strings.HasPrefix(strings.TrimSpace(l.Text), ">") {
			out.WriteString("> ")
		}
		out.WriteString(l.Text + "\n")
	}
	return out.String()
}

// own gives only what the writer has to say now.
func (ls lines) own() string { return letter.Body(ls).Text(letter.New).Value }

// trimmed leaves off the blank lines at each end.
func (ls lines) trimmed() lines {
	for len(ls) > 0 && ls[0].Blank() {
		ls = ls[1:]
	}
	for len(ls) > 0 && ls[len(ls)-1].Blank() {
		ls = ls[:len(ls)-1]
	}
	return ls
}

// remarks gives the lines that are not blank.
func (ls lines) remarks() (texts []string) {
	for _, l := range ls {
		if !l.Blank() {
			texts = append(texts, l.Text)
		}
	}
	return texts
}

// paragraphs cuts the lines after each blank one.
func (ls lines) paragraphs() (all []lines) {
	start := 0
	for i, l := range ls {
		if l.Blank() || i == len(ls)-1 {
			all = append(all, ls[start:i+1])
			start = i + 1
		}
	}
	return all
}
