package kind

import (
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A List is kinds of game, in the order in which their games are read and played.
// A game.toml that names no kind has the first.
type List []Kind

// A Zine is a folder that has been read, with its games ready to be played once through.
type Zine struct {
	*source.Zine
	Runners map[string]Runner // by id; a game that is Faulty or an Orphan may have none
}

// Read reads a zine and logs every fault in it. After a fault the Zine may be incomplete.
func (l List) Read(folder *source.Folder, log *diag.Log) *Zine {
	return l.ReadWith(folder, source.Scope{}, log)
}

// ReadWith is Read for a caller who has a use for games that were shelved.
func (l List) ReadWith(folder *source.Folder, scope source.Scope, log *diag.Log) *Zine {
	zine := &Zine{Runners: map[string]Runner{}}
	var readers []source.KindReader
	for _, kind := range l {
		readers = append(readers, source.KindReader{
			Kind:       kind.About().Name,
			RunsBeside: kind.About().RunsBeside,
			Read: func(files *source.GameFiles) {
				zine.Zine = files.Zine
				zine.Runners[files.Game.ID] = kind.Read(files, zine)
			},
		})
	}
	zine.Zine = source.Load(folder, readers, scope, log)
	return zine
}

// NewFacts returns empty facts for the kind with a name, or nil. It is a facts.NewGame.
func (l List) NewFacts(name facts.Kind) facts.Game {
	for _, kind := range l {
		if kind.About().Name == name {
			return kind.NewFacts()
		}
	}
	return nil
}
