package seal

import "jikai/engine/base/diag"

// PublicFile returns one file of the folder on the site, without reading the rest.
// It returns nil if that is damaged, and leaves it to Public to say so.
func (s *Seal) PublicFile(name string) []byte {
	data, _ := s.read(publicDir+name, new(diag.Log))
	return data
}
