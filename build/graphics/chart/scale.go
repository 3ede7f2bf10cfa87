package chart

// maxRules is the most spaces between the rules of a scale.
const maxRules = 7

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
	low, high := values[0], values[0]
	for _, v := range values {
		low, high = min(low, v), max(high, v)
	}
	return covering(low, max(high, low+1))
}

// covering returns the finest round scale that includes low and high.
func covering(low, high int) scale {
	for decade := 1; ; decade *= 10 {
		for _, digit := range []int{1, 2, 5} {
			step := digit * decade
			first, last := floor(low, step), -floor(-high, step)
			if last-first <= maxRules {
				return scale{first * step, last * step, step}
			}
		}
	}
}

func floor(n, step int) int {
	if n%step < 0 {
		return n/step - 1
	}
	return n / step
}
