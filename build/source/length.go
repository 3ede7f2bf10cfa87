package source

import (
	"math"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
	"jikai/engine/base/lazy"
)

func inches(n float64) frame.Length { return frame.Length(math.Round(n * float64(frame.Inch))) }

func mm(n float64) frame.Length { return frame.Micrometres(int(math.Round(n * 1000))) }

// lengthForm matches a number, and its unit if it has one.
var lengthForm = lazy.Compile(`^([-+]?(?:\d{1,4}(?:\.\d{1,6})?|\.\d{1,6})) ?(mm|cm|pt|in|inch|inches|")?$`)

// plainFigures allows for a decimal comma and a typographer's minus sign.
var plainFigures = strings.NewReplacer(",", ".", "−", "-")

// readLength reads a key that holds a length. An absent key is zero.
func readLength(v conf.Value) frame.Length {
	if !v.Present() {
		return 0
	}
	length, ok := parseLength(v.String())
	if !ok {
		v.Errorf(`%q is not a length; give a number and its unit, as in "1.5mm" or "0.25in"`, v.String())
	}
	return length
}

// parseLength reads "2.5mm", "-0.1 in" or "6pt". Only zero needs no unit.
func parseLength(text string) (frame.Length, bool) {
	text = plainFigures.Replace(strings.ToLower(strings.TrimSpace(text)))
	match := lengthForm.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	n, _ := strconv.ParseFloat(match[1], 64) // lengthForm admits only numbers
	switch unit := match[2]; unit {
	case "":
		return 0, n == 0
	case "mm":
		return mm(n), true
	case "cm":
		return mm(n * 10), true
	case "pt":
		return inches(n / 72), true
	}
	return inches(n), true
}
