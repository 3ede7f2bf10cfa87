package generate

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"jikai/engine/base/lazy"
)

// MaxStrokePoints is the most points in one stroke.
const MaxStrokePoints = 50

// A stroke is a point, or a line through several. On the earth, x is degrees east and y degrees north;
// on a page they are millimetres right and down.
type stroke []vec

// maxPageDistance is the greatest measure on a page.
const maxPageDistance = 1000

var (
	earthPoint = lazy.Compile(`^(\d+(?:\.\d+)?)°?\s*([NS])\s*(\d+(?:\.\d+)?)°?\s*([EW])$`)
	pagePoint  = lazy.Compile(`^(\d+(?:\.\d+)?)\s+(\d+(?:\.\d+)?)$`)
)

// parseStroke reads points such as "51.5N 0.1W, 52N 1E", or on a page "20 35, 40 50".
func parseStroke(text string, p projection) (stroke, error) {
	if strings.Count(text, ",") >= MaxStrokePoints {
		return nil, fmt.Errorf("a stroke has over %d points", MaxStrokePoints)
	}
	parse := parseEarthPoint
	if p == page {
		parse = parsePagePoint
	}
	var s stroke
	for word := range strings.SplitSeq(text, ",") {
		point, err := parse(strings.ToUpper(strings.TrimSpace(word)))
		if err != nil {
			return nil, fmt.Errorf("%.30q %w", strings.TrimSpace(word), err)
		}
		s = append(s, point)
	}
	return s, nil
}

func parseEarthPoint(word string) (vec, error) {
	m := earthPoint.FindStringSubmatch(word)
	if m == nil {
		return vec{}, errors.New(`is not a latitude and longitude, such as "51.5N 0.1W"`)
	}
	p := vec{number(m[3]), number(m[1])}
	if p.x > 180 || p.y > 90 {
		return vec{}, errors.New("is not on the earth: latitudes go up to 90 and longitudes to 180")
	}
	if m[4] == "W" {
		p.x = -p.x
	}
	if m[2] == "S" {
		p.y = -p.y
	}
	return p, nil
}

func parsePagePoint(word string) (vec, error) {
	m := pagePoint.FindStringSubmatch(word)
	if m == nil {
		return vec{}, errors.New(`is not a distance right and a distance down, such as "20 35"`)
	}
	p := vec{number(m[1]), number(m[2])}
	if max(p.x, p.y) > maxPageDistance {
		return vec{}, fmt.Errorf("is off the page: distances go up to %d", maxPageDistance)
	}
	return p, nil
}

// number reads digits that a pattern has passed. Too many give infinity, which the caller refuses.
func number(digits string) float64 {
	n, _ := strconv.ParseFloat(digits, 64)
	return n
}
