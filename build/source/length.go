package source

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
)

func inches(n float64) frame.Length { return frame.Length(math.Round(n * float64(frame.Inch))) }

func mm(n float64) frame.Length { return frame.Micrometres(int(math.Round(n * 1000))) }

var lengthForm = regexp.MustCompile(`^([-+]?(?:\d{1,4}(?:\.\d{1,6})?|\.\d{1,6})) ?(mm|cm|pt|in|inch|inches|")?$`)

// readLength reads "2.5mm", "-0.1 in" or "6pt".
func readLength(v conf.Value) frame.Length {
	if !v.Present() {
		return 0
	}
	m := lengthForm.FindStringSubmatch(strings.NewReplacer(",", ".", "−", "-").Replace(strings.ToLower(strings.TrimSpace(v.String()))))
	if m == nil {
		m = []string{"", "1", ""}
	}
	n, _ := strconv.ParseFloat(m[1], 64)
	switch m[2] {
	case "":
		if n != 0 {
			v.Errorf(`%q is not a length; give a number and its unit, as in "1.5mm" or "0.25in"`, v.String())
		}
		return 0
	case "mm":
		return mm(n)
	case "cm":
		return mm(n * 10)
	case "pt":
		return inches(n / 72)
	}
	return inches(n)
}
