package serve

import (
	"maps"
	"sync"

	"jikai/build/disk"
	"jikai/build/web/site"
)

// A memory keeps the shared pages' parts from one preview to the next. Each preview's starts with
// the parts that the one before used, so those that are out of date are let go.
type memory struct {
	mu           sync.Mutex
	before, used map[site.Inputs][]disk.File
}

func newMemory() *memory { return &memory{used: map[site.Inputs][]disk.File{}} }

// successor returns the memory for the next preview.
func (m *memory) successor() *memory {
	next := newMemory()
	m.mu.Lock()
	defer m.mu.Unlock()
	next.before = m.before // if nobody asked for the shared pages
	if len(m.used) > 0 {
		next.before = maps.Clone(m.used)
	}
	return next
}

func (m *memory) Recall(inputs site.Inputs) ([]disk.File, bool) {
	files, known := m.before[inputs]
	if known {
		m.Remember(inputs, files)
	}
	return files, known
}

func (m *memory) Remember(inputs site.Inputs, files []disk.File) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.used[inputs] = files
}
