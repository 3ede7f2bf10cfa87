package seal

import (
	"jikai/build/disk"
	"jikai/engine/base/diag"
)

// A facsimile issue's PDF is a scan. It is sealed and checked like any other file, but it may be very large,
// and a run has many. So it is never held in memory.

// A sealedScan says which of the GM's files the public PDF is. The two have the same hash.
type sealedScan struct {
	Source string `json:"source"`
}

// isScan reports whether one of the seal's files is the scan.
func (s *Seal) isScan(name string) bool {
	return s.Facts != nil && s.Facts.Facsimile && name == publicDir+s.Facts.PDF
}

// large checks one of the seal's files against its hash, a little at a time. It returns nil if the file is damaged.
func (s *Seal) large(name string, log *diag.Log) *disk.Large {
	contents, err := s.loadLarge(name)
	if err == nil {
		contents, err = contents.Hashed()
	}
	switch {
	case err != nil:
		s.unreadable(name, err, log)
	case contents.SHA256 != s.hashes[name]:
		s.mismatched(name, log)
	default:
		return contents
	}
	return nil
}
