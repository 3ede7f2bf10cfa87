package pdf

import (
	"sync"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A Cache saves work for a run of PDFs. It keeps what is dear to make and comes out the same in each,
// so no PDF differs for those that were written before it. The zero Cache is empty, and several goroutines may use it.
type Cache struct {
	cuts      memo[*font.Font, int]    // roughly how often each has been cut
	firstCuts memo[*font.Font, []byte] // from which most subsets are cut
	subsets   memo[subsetKey, *subset]
	letters   memo[letterKey, object]    // outlines, for halos
	drawings  memo[*frame.Frame, object] // shared frames that use no font, picture or other frame
}

// mostKept bounds a memo. A run that needs more than this has little in common from one PDF to the next.
const mostKept = 2000

// A memo is a map that several goroutines may use, and that starts afresh when it is full.
type memo[K comparable, V any] struct {
	mu   sync.Mutex
	kept map[K]V
}

func (m *memo[K, V]) get(key K) (value V, known bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, known = m.kept[key]
	return value, known
}

func (m *memo[K, V]) keep(key K, value V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.kept == nil || len(m.kept) >= mostKept {
		m.kept = map[K]V{}
	}
	m.kept[key] = value
}

// getOrMake returns what is kept for a key, or else makes it and keeps it.
// Two goroutines may both make it, which is quicker than for one to wait.
func (m *memo[K, V]) getOrMake(key K, from func(K) (V, error)) (V, error) {
	if value, known := m.get(key); known {
		return value, nil
	}
	value, err := from(key)
	if err == nil {
		m.keep(key, value)
	}
	return value, err
}
