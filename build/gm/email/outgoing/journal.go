package outgoing

import (
	"fmt"
	"strings"
	"time"

	"jikai/build/disk"
	"jikai/engine/postal/person"
)

// A Fate is what has become of a message.
type Fate string

const (
	Unsent  Fate = ""
	Unknown Fate = "sending" // it was handed over, and no answer has been recorded
	Sent    Fate = "sent"
	Refused Fate = "refused"
)

// A Journal is the record of what has gone. It has a line for each step, and lines are only ever added:
//
//	2026-02-14T09:30:00Z sent "issue-8" "ann" "ann@example.org"
//
// While it is open, no other jikai can send from the same zine.
type Journal struct {
	file    *disk.Log
	fates   map[delivery]Fate
	handled []time.Time // when each message went, or may have gone
}

// A delivery is one message to one person, at whatever address they had.
type delivery struct {
	key string
	to  person.ID
}

// OpenJournal reads a journal, or starts one. Today gives the key that someone in it has now.
func OpenJournal(name string, today func(person.ID) person.ID) (*Journal, error) {
	file, lines, err := disk.OpenLog(name)
	if err != nil {
		return nil, err
	}
	j, err := parseJournal(name, lines, today)
	if err != nil {
		file.Close()
		return nil, err
	}
	j.file = file
	return j, nil
}

// parseJournal gives a journal that can be asked, and not added to.
func parseJournal(name string, lines []string, today func(person.ID) person.ID) (*Journal, error) {
	j := &Journal{fates: map[delivery]Fate{}}
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		when, fate, d, ok := parseLine(line)
		if !ok {
			return nil, fmt.Errorf("%s:%d: this line is damaged, so jikai cannot tell who has had what; mend it or delete it", name, i+1)
		}
		d.to = today(d.to)
		j.note(when, fate, d)
	}
	return j, nil
}

func parseLine(line string) (when time.Time, fate Fate, d delivery, ok bool) {
	var stamp string
	if _, err := fmt.Sscanf(line, "%s %s %q %q", &stamp, &fate, &d.key, &d.to); err != nil {
		return when, fate, d, false
	}
	when, err := time.Parse(time.RFC3339, stamp)
	known := fate == Unknown || fate == Sent || fate == Refused
	return when, fate, d, err == nil && known
}

// Close lets another jikai send.
func (j *Journal) Close() { j.file.Close() }

// FateOf says what became of the last attempt to send a message.
func (j *Journal) FateOf(m *Message) Fate { return j.fates[delivery{m.Key, m.To.ID}] }

// record adds a line, which is on the disk when this returns.
func (j *Journal) record(m *Message, fate Fate, now time.Time) error {
	if err := j.file.Append(journalLine(m, fate, now)); err != nil {
		return err
	}
	j.note(now, fate, delivery{m.Key, m.To.ID})
	return nil
}

func journalLine(m *Message, fate Fate, now time.Time) string {
	return fmt.Sprintf("%s %s %q %q %q", now.UTC().Format(time.RFC3339), fate, m.Key, m.To.ID, m.To.Email())
}

func (j *Journal) note(when time.Time, fate Fate, d delivery) {
	j.fates[d] = fate
	if fate == Unknown { // every message that the server was offered has one such line
		j.handled = append(j.handled, when)
	}
}

// Room says how many more messages may go now, under a limit on those in any 24 hours.
// If that is none, it also says when there will be room again.
func (j *Journal) Room(limit int, now time.Time) (room int, again time.Time) {
	const day = 24 * time.Hour
	var recent []time.Time
	for _, when := range j.handled {
		if now.Sub(when) < day {
			recent = append(recent, when)
		}
	}
	if len(recent) < limit {
		return limit - len(recent), now
	}
	return 0, recent[len(recent)-limit].Add(day)
}
