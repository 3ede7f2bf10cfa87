package draw

// A cheapest keeps the choice with the lowest cost, of those that it is offered. The first wins a tie.
type cheapest[T any] struct {
	choice T
	cost   int
	found  bool
}

// beatenBy reports whether a choice at a cost would be kept.
func (c *cheapest[T]) beatenBy(cost int) bool { return !c.found || cost < c.cost }

func (c *cheapest[T]) offer(choice T, cost int) {
	if c.beatenBy(cost) {
		*c = cheapest[T]{choice, cost, true}
	}
}
