package person

import "slices"

// Names are the names that each person has gone by, oldest first. Publishing records them, so that
// the files of a published issue still make sense once someone is renamed or leaves the roll.
type Names map[ID][]string

// Remember takes in one published issue's record. A later one replaces it, person by person.
func (r *Roll) Remember(record Names) {
	for id, names := range record {
		if len(names) > 0 {
			r.former[id] = names
		}
	}
}

// Names gives what is remembered, with today's names added.
func (r *Roll) Names() Names {
	all := Names{}
	for id, names := range r.former {
		all[id] = names
	}
	for _, p := range r.people {
		if names := all[p.ID]; !r.open && (len(names) == 0 || names[len(names)-1] != p.Name) {
			all[p.ID] = append(slices.Clip(names), p.Name)
		}
	}
	return all
}

// Lists reports whether someone is in people.toml.
func (r *Roll) Lists(id ID) bool { return !r.open && r.byID[id] != nil }

// Knows reports whether someone has a name, today's or a remembered one.
func (r *Roll) Knows(id ID) bool { return r.byID[id] != nil || r.former[id] != nil }

// Today gives the ID that someone in a record has now. One whose key has changed is found by name.
func (r *Roll) Today(id ID) ID {
	if p, ok := r.Find(string(id)); ok {
		return p.ID
	}
	if p, ok := r.Find(r.Get(id).Name); ok && !r.open && r.former[p.ID] == nil {
		return p.ID
	}
	return id
}

// Recall finds the one person who once had this key or name, if nobody has it now.
func (r *Roll) Recall(name string) (found ID, ok bool) {
	if _, present := r.Find(name); present {
		return "", false
	}
	folded := Fold(name)
	if r.former[ID(folded)] != nil {
		return r.Today(ID(folded)), true
	}
	for id, names := range r.former {
		if !slices.ContainsFunc(names, func(n string) bool { return Fold(n) == folded }) {
			continue
		}
		if id = r.Today(id); found != "" && found != id {
			return "", false
		}
		found = id
	}
	return found, found != ""
}
