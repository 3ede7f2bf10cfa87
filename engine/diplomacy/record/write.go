package record

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"jikai/engine/diplomacy/board"
)

// An answerWriter writes an answer exactly as encoding/json would, in a fraction of the time. It writes the
// parts that make up nearly all of the text, and hands the rare ones to that package. A test compares the two
// on a Step with every field set, so a new field cannot be forgotten here.
type answerWriter struct {
	out []byte
}

// write returns an answer's line, which is good until the next call.
func (w *answerWriter) write(a answer) []byte {
	w.out = w.out[:0]
	if len(a.Steps) == 0 || a.Error != "" {
		w.encode(a)
		return append(w.out, '\n')
	}
	w.raw(`{"id":`)
	w.encode(a.ID)
	w.raw(`,"steps":[`)
	for i := range a.Steps {
		w.comma(i)
		w.step(&a.Steps[i])
	}
	w.raw("]}\n")
	return w.out
}

func (w *answerWriter) step(s *Step) {
	w.text(`{"phase":`, s.Phase.String())
	writeList(w, `,"orders":`, s.Orders, (*answerWriter).order)
	if len(s.Defaults) > 0 {
		writeList(w, `,"defaults":`, s.Defaults, (*answerWriter).order)
	}
	if len(s.Dislodgements) > 0 {
		writeList(w, `,"dislodgements":`, s.Dislodgements, (*answerWriter).dislodgement)
	}
	if len(s.Losses) > 0 {
		w.raw(`,"losses":`)
		w.encode(s.Losses)
	}
	if len(s.Standoffs) > 0 {
		w.texts(`,"standoffs":`, s.Standoffs)
	}
	w.position(&s.Snapshot)
	w.text(`,"before":{"phase":`, s.Start.Phase.String())
	w.position(&s.Start)
	w.raw("}}")
}

func (w *answerWriter) order(o *Order) {
	w.text(`{"power":`, o.Power)
	w.text(`,"text":`, o.Text)
	if o.Read == nil {
		w.raw(`,"read":null`)
	} else {
		w.text(`,"read":`, *o.Read)
	}
	w.raw(`,"ok":`)
	w.out = strconv.AppendBool(w.out, o.OK)
	w.textIfAny(`,"why":`, o.Why)
	w.textIfAny(`,"reason":`, string(o.Reason))
	w.textIfAny(`,"mark":`, string(o.Mark))
	w.textIfAny(`,"unit":`, o.Unit)
	w.textIfAny(`,"stop":`, o.Stop)
	w.raw("}")
}

func (w *answerWriter) dislodgement(d *Dislodgement) {
	w.text(`{"power":`, d.Power)
	w.text(`,"unit":`, d.Unit)
	w.text(`,"by":`, d.By)
	w.raw("}")
}

// position writes the keys of a snapshot that follow its phase.
func (w *answerWriter) position(s *board.Snapshot) {
	w.lists(`,"units":`, s.Units)
	w.lists(`,"dislodged":`, s.Dislodged)
	if len(s.Retreats) > 0 {
		w.lists(`,"retreats":`, s.Retreats)
	}
	w.lists(`,"centers":`, s.Centers)
	encodeIfAny(w, `,"off_board":`, s.OffBoard)
	encodeIfAny(w, `,"aboard":`, s.Aboard)
	encodeIfAny(w, `,"dislodged_aboard":`, s.DislodgedAboard)
	encodeIfAny(w, `,"control":`, s.Control)
	encodeIfAny(w, `,"railways":`, s.Railways)
}

// In what follows, lead is the JSON that goes before the value, such as its key.

func (w *answerWriter) lists(lead string, lists map[string][]string) {
	w.raw(lead)
	if lists == nil {
		w.raw("null")
		return
	}
	keys := slices.AppendSeq(make([]string, 0, usualPowers), maps.Keys(lists))
	slices.Sort(keys)
	w.raw("{")
	for i, key := range keys {
		w.comma(i)
		w.quote(key)
		w.texts(":", lists[key])
	}
	w.raw("}")
}

func (w *answerWriter) texts(lead string, list []string) {
	writeList(w, lead, list, func(w *answerWriter, text *string) { w.quote(*text) })
}

func writeList[T any](w *answerWriter, lead string, list []T, writeItem func(*answerWriter, *T)) {
	w.raw(lead)
	if list == nil {
		w.raw("null")
		return
	}
	w.raw("[")
	for i := range list {
		w.comma(i)
		writeItem(w, &list[i])
	}
	w.raw("]")
}

func encodeIfAny[T any](w *answerWriter, lead string, values map[string]T) {
	if len(values) > 0 {
		w.raw(lead)
		w.encode(values)
	}
}

func (w *answerWriter) textIfAny(lead, text string) {
	if text != "" {
		w.text(lead, text)
	}
}

func (w *answerWriter) text(lead, text string) {
	w.raw(lead)
	w.quote(text)
}

func (w *answerWriter) quote(text string) {
	for i := range len(text) {
		if !standsForItself[text[i]] {
			w.encode(text)
			return
		}
	}
	w.out = append(append(append(w.out, '"'), text...), '"')
}

// standsForItself tells the bytes that surely need no escape in a string.
var standsForItself = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

// comma goes before item i of a list.
func (w *answerWriter) comma(i int) {
	if i > 0 {
		w.raw(",")
	}
}

func (w *answerWriter) raw(text string) { w.out = append(w.out, text...) }

// encode has encoding/json write a value.
func (w *answerWriter) encode(value any) {
	buffer := bytes.NewBuffer(w.out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // an answer holds nothing that JSON cannot, and a buffer takes all that it is given
	w.out = bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
