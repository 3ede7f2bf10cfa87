package atlas

import "fmt"

func (s *story) spell(t *trail) string {
	return fmt.Sprint(t.stroke, s.variant.Space(t.from.Province).Code, s.variant.Space(t.to.Province).Code)
}
