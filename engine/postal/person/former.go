package person

import (
	"maps"
	"slices"
)

// Names are the names that each person has gone by, oldest first. Publishing records them, so that
// the files of a published issue still make sense once someone is renamed or leaves the roll.
type Names map[ID][]string

// Remember learns one published issue's record. A later one replaces it, person by person.
func (r *Roll) Remember(record Names) {
	for id, names := range record {
		for _, name := range names {
			name = Fold(name)
			if !slices.Contains(r.byFormer[name], id) {
				r.byFormer[name] = append(r.byFormer[name], id)
			}
			r.former[id] = names
		}
	}
}

// Names gives what is remembered, with today's names added. An old key counts as an old name.
func (r *Roll) Names() Names {
	all := maps.Clone(r.former)
	if r.open {
		return all
	}
	for _, old := range slices.Sorted(maps.Keys(r.former)) {
		if id := r.Today(old); id != old && !slices.Contains(all[id], string(old)) {
			all[id] = slices.Insert(slices.Clone(all[id]), 0, string(old))
		}
	}
	for _, p := range r.people {
		if names := all[p.ID]; len(names) == 0 || names[len(names)-1] != p.Name {
			all[p.ID] = append(slices.Clip(names), p.Name)
		}
	}
	return all
}

// Lists reports whether someone is in people.toml.
func (r *Roll) Lists(id ID) bool { return !r.open && r.byID[id] != nil }

// Knows reports whether someone has a name, today's or a remembered one.
func (r *Roll) Knows(id ID) bool { return r.byID[id] != nil || r.former[id] != nil }

// Today gives the ID that someone in a published record has now. If their key is gone from
// people.toml, they are the person who once had that key, or else the one who has their name. But
// two people whom the records list apart are never taken for one.
func (r *Roll) Today(id ID) ID {
	if r.byID[id] != nil {
		return id
	}
	if i := slices.IndexFunc(r.byFormer[string(id)], r.Lists); i >= 0 {
		return r.byFormer[string(id)][i]
	}
	namesake, found := r.Find(r.Get(id).Name)
	if !found || r.open {
		return id
	}
	bothRecorded := r.former[namesake.ID] != nil && r.former[id] != nil
	tookBackOldKey := slices.Contains(r.former[id], string(namesake.ID))
	if bothRecorded && !tookBackOldKey {
		return id
	}
	return namesake.ID
}

// Recall finds the one person who once had this key or name, if nobody has it now.
func (r *Roll) Recall(name string) (found ID, ok bool) {
	if _, present := r.Find(name); present {
		return "", false
	}
	name = Fold(name)
	if r.former[ID(name)] != nil {
		return r.Today(ID(name)), true
	}
	for _, id := range r.byFormer[name] {
		id = r.Today(id)
		if found != "" && found != id {
			return "", false
		}
		found = id
	}
	return found, found != ""
}

// A phoneCall is a code that someone gave on the phone for an issue.
type phoneCall struct {
	caller ID
	issue  int
	code   string
}

// RememberCode learns that a code was someone's when an issue was published.
func (r *Roll) RememberCode(id ID, issue int, code string) {
	r.proved[phoneCall{id, issue, Fold(code)}] = true
}

// Proved reports whether a code is remembered as someone's for an issue.
func (r *Roll) Proved(id ID, issue int, code string) bool {
	return r.proved[phoneCall{id, issue, Fold(code)}]
}
