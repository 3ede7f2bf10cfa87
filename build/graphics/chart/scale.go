package chart

import "slices"

// maxScaleSteps is the most steps from the bottom of a scale to its top.
const maxScaleSteps = 7

// A scale runs from low to high in round steps.
type scale struct{ low, high, step int }

func (c Chart) scale() scale {
	var values []int
	if c.Zero || len(c.Series) == 0 {
		values = append(values, 0)
	}
	if c.Goal.Name != "" {
		values = append(values, c.Goal.Value)
	}
	for _, s := range c.Series {
		values = append(values, s.Values...)
	}
	low, high := slices.Min(values), slices.Max(values)
	return covering(low, max(high, low+1))
}

// covering returns the finest round scale that includes low and high.
func covering(low, high int) scale {
	for decade := 1; ; decade *= 10 {
		for _, digit := range []int{1, 2, 5} {
			step := digit * decade
			first := divideDown(low, step)
			last := -divideDown(-high, step) // rounded up
			if last-first <= maxScaleSteps {
				return scale{low: first * step, high: last * step, step: step}
			}
		}
	}
}

// divideDown divides, and rounds down even below zero.
func divideDown(n, step int) int {
	if n%step < 0 {
		return n/step - 1
	}
	return n / step
}
