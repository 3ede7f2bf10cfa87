package seal

import "jikai/engine/base/diag"

// PublicFile returns one file of the folder on the site, without reading the rest.
// It returns nil if the issue had no such file, or after logging that it is damaged.
func (s *Seal) PublicFile(name string, log *diag.Log) []byte {
	if s.hashes[publicDir+name] == "" {
		return nil
	}
	data, _ := s.read(publicDir+name, log)
	return data
}
