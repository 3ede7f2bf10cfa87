package facts

import (
	"reflect"
	"strings"
	"testing"
)

// encoding/json drops or hides a key that two embedded types share, and says nothing.
func TestNoTwoKindsOfGameShareAKey(t *testing.T) {
	owners := map[string]reflect.Type{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		if typ.Kind() == reflect.Pointer {
			typ = typ.Elem()
		}
		for field := range typ.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case field.Anonymous && key == "":
				visit(field.Type)
			case key == "" || key == "-":
			case owners[key] != nil:
				t.Errorf("%v and %v both have %q", owners[key], typ, key)
			default:
				owners[key] = typ
			}
		}
	}
	visit(reflect.TypeFor[Game]())
}
