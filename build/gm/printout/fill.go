package printout

import (
	"bytes"
	"text/template"

	"jikai/engine/base/conf"
)

// Fill makes a new file from a template, in which quote and key write text safely into TOML.
func Fill[T any](text string, values T) ([]byte, error) {
	funcs := template.FuncMap{"quote": conf.Quote, "key": conf.Key}
	t, err := template.New("starter").Funcs(funcs).Parse(text)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, values)
	return out.Bytes(), err
}
