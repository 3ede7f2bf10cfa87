package source

import "jikai/engine/conf"

// Openings are an issue's [[opening]] tables, and the circulation, standbys and paid that an archivist states.
type Openings struct{}

func (l *loader) openings(issue *conf.Table) Openings { return Openings{} }
