package judge

import "slices"

// closedCycles returns the strongly connected components of a graph that no edge leaves. Edges lists,
// for each node, the nodes that it leads to. The method is Tarjan's.
func closedCycles(edges [][]int) [][]int {
	s := cycleSearch{edges: edges, depth: make([]int, len(edges))}
	for node := range edges {
		if s.depth[node] == unvisited {
			s.visit(node)
		}
	}
	return s.closed
}

type cycleSearch struct {
	edges  [][]int
	stack  []int // the nodes whose components are not yet complete
	depth  []int // by node: its place on the stack from 1, or unvisited, or finished
	closed [][]int
}

const (
	unvisited = 0
	finished  = -1
)

// visit searches on from a node. It returns the lowest place on the stack that can be reached from
// there, and whether any edge on the way leads to another component.
func (s *cycleSearch) visit(node int) (lowest int, leadsOut bool) {
	s.stack = append(s.stack, node)
	s.depth[node] = len(s.stack)
	lowest = len(s.stack)
	for _, next := range s.edges[node] {
		nextLowest, nextLeadsOut := s.depth[next], false
		if s.depth[next] == unvisited {
			nextLowest, nextLeadsOut = s.visit(next)
		}
		if s.depth[next] == finished {
			leadsOut = true
			continue
		}
		lowest = min(lowest, nextLowest)
		leadsOut = leadsOut || nextLeadsOut
	}
	if lowest == s.depth[node] { // this node and all above it on the stack are one component
		component := slices.Clone(s.stack[lowest-1:])
		s.stack = s.stack[:lowest-1]
		for _, member := range component {
			s.depth[member] = finished
		}
		if !leadsOut {
			s.closed = append(s.closed, component)
		}
	}
	return lowest, leadsOut
}
