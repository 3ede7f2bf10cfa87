package build

import (
	"jikai/build/disk"
	"jikai/engine/diag"
)

func (z *Zine) mailing(issue *Issue, edition *Edition, log *diag.Log) []disk.File { return nil }
