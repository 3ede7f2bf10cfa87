package person

import (
	"strings"

	"jikai/engine/base/diag"
)

// A Roll is everyone the zine knows. Once the zine is loaded it is only read.
type Roll struct {
	open   bool // there is no people.toml
	people []*Person
	byID   map[ID]*Person
	byName map[string][]*Person // by folded name
	names  []string             // keys and names, for suggestions

	// What published issues recorded.
	former   Names
	byFormer map[string][]ID // by folded name
	proved   map[phoneCall]bool
}

// NewRoll returns the roll of a zine with a people.toml. People keep the file's order.
func NewRoll(people []*Person) *Roll {
	r := &Roll{
		byID:     map[ID]*Person{},
		byName:   map[string][]*Person{},
		former:   Names{},
		byFormer: map[string][]ID{},
		proved:   map[phoneCall]bool{},
	}
	for _, p := range people {
		r.add(p)
	}
	return r
}

// OpenRoll returns the roll of a zine with no people.toml, where naming a person enrols them.
func OpenRoll() *Roll {
	r := NewRoll(nil)
	r.open = true
	return r
}

func (r *Roll) add(p *Person) {
	r.people = append(r.people, p)
	r.byID[p.ID] = p
	r.names = append(r.names, string(p.ID), p.Name)
	r.byName[Fold(p.Name)] = append(r.byName[Fold(p.Name)], p)
}

// Open reports whether the zine has no people.toml, and so no addresses or codes.
func (r *Roll) Open() bool { return r.open }

// People lists everyone, in file order.
func (r *Roll) People() []*Person { return r.people }

// Get returns the person with an ID, and never nil. Someone who has left the roll has only a name:
// the last that was recorded, or else their ID.
func (r *Roll) Get(id ID) *Person {
	if p, ok := r.byID[id]; ok {
		return p
	}
	if names := r.former[id]; names != nil {
		return &Person{ID: id, Name: names[len(names)-1]}
	}
	return &Person{ID: id, Name: string(id)}
}

// Find returns the one person with this key or full name.
func (r *Roll) Find(name string) (*Person, bool) {
	if p, ok := r.byID[ID(Fold(name))]; ok {
		return p, true
	}
	if named := r.byName[Fold(name)]; len(named) == 1 {
		return named[0], true
	}
	return nil, false
}

// Resolve returns the person whom a file names, or logs why it cannot and returns "".
func (r *Roll) Resolve(name diag.Text, log *diag.Log) ID {
	if p, ok := r.Find(name.Value); ok {
		return p.ID
	}
	folded := Fold(name.Value)
	switch namesakes := r.byName[folded]; {
	case folded == "":
		log.Errorf(name.At, "a person's key or name is needed here")
	case r.open:
		r.add(&Person{ID: ID(folded), Name: strings.TrimSpace(name.Value), At: name.At})
		return ID(folded)
	case len(namesakes) > 1:
		log.Errorf(name.At, "two people are named %q; use a key, %q or %q", name.Value, namesakes[0].ID, namesakes[1].ID)
	default:
		log.Unknown(name.At, "person", name.Value, r.names)
	}
	return ""
}
