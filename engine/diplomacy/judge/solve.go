package judge

import "jikai/engine/diplomacy/order"

// How the moves are resolved
//
// All orders happen at once, so none can be played first. Whether a move succeeds depends on its
// supports. Whether a support holds depends on the attacks on the supporter. An attack by convoy
// depends on whether its fleets are dislodged, which depends on other moves. The resolver therefore asks
// three questions of the pieces (does its move succeed? does it get across the sea? does its support
// hold?) and lets the answer be yes, no, or not yet known.
//
// A question is answered only from answers that are already certain. While a support is in doubt, a
// strength is a range, such as "1 or 2". A move is decided as soon as its weakest case wins or its
// strongest case loses. Nothing is guessed and no answer is taken back, so the result cannot depend on
// the sequence of the orders.
//
// The questions are asked in passes. Answering one asks those that it depends on, but each is worked on
// at most once in a pass: asked again, it says "unknown". That keeps questions that depend on each other
// from recursing for ever. Most phases need one pass.
//
// If a whole pass answers nothing, the questions that are left wait on each other in cycles, and the
// ordinary rules cannot settle them. breakCycles takes each cycle that waits on nothing outside itself:
//
//   - With no convoy in it, it is a ring of units, each moving to where the next stands. They all succeed.
//   - With a convoy in it, it is a paradox: the army's arrival would decide whether its own fleets
//     survive. The convoys in the cycle fail, which is known as the Szykman rule.
//
// Then the passes go on. Every round answers at least one question, so the work ends.

// An answer is what is known so far of a question.
type answer uint8

const (
	unknown answer = iota
	no
	yes
)

func answerOf(b bool) answer {
	if b {
		return yes
	}
	return no
}

// both is "and" for answers.
func both(a, b answer) answer {
	switch {
	case a == no || b == no:
		return no
	case a == yes && b == yes:
		return yes
	}
	return unknown
}

func not(a answer) answer { return [...]answer{unknown: unknown, no: yes, yes: no}[a] }

// A topic is one of the three things that are asked of a piece.
type topic uint8

const (
	ofMove     topic = iota // does its attack succeed?
	ofCrossing              // does its convoy hold, or the fleet that it is aboard arrive?
	ofSupport               // is its support uncut?
)

// A question asks one thing of one piece.
type question struct {
	piece *piece
	topic topic
}

// A decision is where a question's answer is kept.
type decision struct {
	answer   answer
	lastPass uint16 // in which it was worked on
}

func (q question) decision() *decision {
	switch q.topic {
	case ofMove:
		return &q.piece.move
	case ofCrossing:
		return &q.piece.crossing
	}
	return &q.piece.support
}

// A solver keeps track of the passes.
type solver struct {
	pass       uint16
	progressed bool // this pass has answered something

	// While tracing, each question that comes back unknown is added to waitingOn. That is how cycles are found.
	tracing   bool
	waitingOn []question
}

// solve answers every question.
func (m *movement) solve() {
	for {
		m.pass++
		m.progressed = false
		open := m.askAll()
		if open == nil {
			return
		}
		if !m.progressed {
			m.breakCycles(open)
		}
	}
}

// askAll makes one pass, and returns the questions that had no answer when it asked them.
func (m *movement) askAll() (open []question) {
	// Supports go first: they seldom wait on anything, and every contest waits on them.
	for _, p := range m.helping {
		if p.helps != noPiece && p.action == order.Support && m.supportHolds(p) == unknown {
			open = append(open, question{p, ofSupport})
		}
	}
	for _, p := range m.moving {
		if m.moveSucceeds(p) == unknown {
			open = append(open, question{p, ofMove})
		}
		if p.needsCrossing() && m.getsAcross(p) == unknown {
			open = append(open, question{p, ofCrossing})
		}
	}
	return open
}

// moveSucceeds, getsAcross and supportHolds ask the three questions. Most calls are for one that has
// been answered, so each looks for that first.
func (m *movement) moveSucceeds(p *piece) answer {
	if p.move.answer != unknown {
		return p.move.answer
	}
	return m.ask(p, ofMove)
}

func (m *movement) getsAcross(p *piece) answer {
	if p.crossing.answer != unknown {
		return p.crossing.answer
	}
	return m.ask(p, ofCrossing)
}

func (m *movement) supportHolds(p *piece) answer {
	if p.support.answer != unknown {
		return p.support.answer
	}
	return m.ask(p, ofSupport)
}

// ask works on a question, unless this pass has done so already.
func (m *movement) ask(p *piece, t topic) answer {
	q := question{p, t}
	d := q.decision()
	if d.answer == unknown && d.lastPass != m.pass {
		d.lastPass = m.pass
		d.answer = m.evaluate(q)
		m.progressed = m.progressed || d.answer != unknown
	}
	if m.tracing && d.answer == unknown {
		m.waitingOn = append(m.waitingOn, q)
	}
	return d.answer
}

// evaluate applies the rules to a question, given what is known so far.
func (m *movement) evaluate(q question) answer {
	switch q.topic {
	case ofMove:
		return m.evaluateMove(q.piece)
	case ofCrossing:
		return m.evaluateCrossing(q.piece)
	}
	return m.evaluateSupport(q.piece)
}

// breakCycles settles each cycle of open questions that waits on no other.
func (m *movement) breakCycles(open []question) {
	for _, cycle := range closedCycles(m.dependencies(open)) {
		paradox := false
		for _, i := range cycle {
			if q := open[i]; q.topic == ofCrossing {
				paradox = true
				q.piece.paradox = true
				q.piece.crossing.answer = no
			}
		}
		if paradox {
			continue
		}
		for _, i := range cycle {
			open[i].decision().answer = yes
		}
	}
}

// dependencies gives, for each open question, the indexes of those that it waits on. It finds them by
// evaluating the question again and watching what is asked.
func (m *movement) dependencies(open []question) [][]int {
	index := make(map[question]int, len(open))
	for i, q := range open {
		index[q] = i
	}
	edges := make([][]int, len(open))
	m.tracing = true
	for i, q := range open {
		m.waitingOn = m.waitingOn[:0]
		m.evaluate(q)
		for _, other := range m.waitingOn {
			edges[i] = append(edges[i], index[other])
		}
	}
	m.tracing = false
	m.waitingOn = nil
	return edges
}
