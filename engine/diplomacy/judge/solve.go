package judge

import "jikai/engine/diplomacy/order"

// A truth is what is known so far of a decision.
type truth uint8

const (
	unknown truth = iota
	no
	yes
)

func known(b bool) truth {
	if b {
		return yes
	}
	return no
}

// A question is one of the three things that are decided of a piece.
type question uint8

const (
	doesMove    question = iota // its attack succeeds
	doesCross                   // its convoy holds, or its carrier arrives
	doesSupport                 // its support is not cut
)

// A decision is made once, and only from what is already certain.
type decision struct {
	truth truth
	pass  uint16 // when it was last tried
}

// A doubt is a decision not yet made.
type doubt struct {
	*piece
	question
}

func (d doubt) decision() *decision {
	switch d.question {
	case doesMove:
		return &d.move
	case doesCross:
		return &d.route
	}
	return &d.support
}

// A solver makes the decisions of a phase in passes.
type solver struct {
	pass       uint16
	progressed bool
	// waits gathers the doubts that hold up a decision, while circles are being looked for.
	waits   []doubt
	tracing bool
}

// solve makes every decision. When a pass settles nothing, what is left runs in circles.
func (f *field) solve() {
	for {
		f.pass++
		f.progressed = false
		var doubts []doubt
		// Supports go first: they seldom wait on anything, and every contest waits on them.
		for _, p := range f.helping {
			if p.helps != none && p.does == order.Support && f.stands(p) == unknown {
				doubts = append(doubts, doubt{p, doesSupport})
			}
		}
		for _, p := range f.moving {
			if f.moves(p) == unknown {
				doubts = append(doubts, doubt{p, doesMove})
			}
			if (p.byConvoy || p.carrier != none) && f.crosses(p) == unknown {
				doubts = append(doubts, doubt{p, doesCross})
			}
		}
		if doubts == nil {
			return
		}
		if !f.progressed {
			f.breakCircles(doubts)
		}
	}
}

// moves, crosses and stands ask the three questions. Most are asked again once they are decided.
func (f *field) moves(p *piece) truth {
	if p.move.truth != unknown {
		return p.move.truth
	}
	return f.decide(p, doesMove)
}

func (f *field) crosses(p *piece) truth {
	if p.route.truth != unknown {
		return p.route.truth
	}
	return f.decide(p, doesCross)
}

func (f *field) stands(p *piece) truth {
	if p.support.truth != unknown {
		return p.support.truth
	}
	return f.decide(p, doesSupport)
}

// decide answers a question, trying it at most once in a pass.
func (f *field) decide(p *piece, q question) truth {
	d := doubt{p, q}.decision()
	if d.truth == unknown && d.pass != f.pass {
		d.pass = f.pass
		d.truth = f.weigh(p, q)
		f.progressed = f.progressed || d.truth != unknown
	}
	if f.tracing && d.truth == unknown {
		f.waits = append(f.waits, doubt{p, q})
	}
	return d.truth
}

func (f *field) weigh(p *piece, q question) truth {
	switch q {
	case doesMove:
		return f.weighMove(p)
	case doesCross:
		return f.weighCrossing(p)
	}
	return f.weighSupport(p)
}

// breakCircles settles each circle of doubts that waits on no other. One that runs through a convoy
// is a paradox, and its convoys fail. Any other is a ring of moves, and they all succeed.
func (f *field) breakCircles(doubts []doubt) {
	index := make(map[doubt]int, len(doubts))
	for i, d := range doubts {
		index[d] = i
	}
	waitsOn := make([][]int, len(doubts))
	f.tracing = true
	for i, d := range doubts {
		f.waits = f.waits[:0]
		f.weigh(d.piece, d.question)
		for _, other := range f.waits {
			waitsOn[i] = append(waitsOn[i], index[other])
		}
	}
	f.tracing, f.waits = false, nil
	for _, circle := range closedCircles(waitsOn) {
		paradox := false
		for _, i := range circle {
			if d := doubts[i]; d.question == doesCross {
				d.route.truth, d.paradox, paradox = no, true, true
			}
		}
		for _, i := range circle {
			if !paradox {
				doubts[i].decision().truth = yes
			}
		}
	}
}

// closedCircles returns the strongly connected parts of a graph that no edge leaves, by Tarjan's method.
func closedCircles(edges [][]int) (circles [][]int) {
	const done = -1
	depth := make([]int, len(edges)) // on the stack, from 1
	var stack []int
	var visit func(n int) (low int, leaks bool)
	visit = func(n int) (low int, leaks bool) {
		stack = append(stack, n)
		depth[n], low = len(stack), len(stack)
		for _, next := range edges[n] {
			if depth[next] == 0 {
				if nextLow, nextLeaks := visit(next); depth[next] != done {
					low, leaks = min(low, nextLow), leaks || nextLeaks
				}
			}
			if depth[next] == done {
				leaks = true
			} else {
				low = min(low, depth[next])
			}
		}
		if low == depth[n] {
			var part []int
			stack, part = stack[:low-1], append(part, stack[low-1:]...)
			for _, m := range part {
				depth[m] = done
			}
			if !leaks {
				circles = append(circles, part)
			}
		}
		return low, leaks
	}
	for n := range edges {
		if depth[n] == 0 {
			visit(n)
		}
	}
	return circles
}
