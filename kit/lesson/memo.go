package lesson

import "sync"

// A Memo keeps the results of real runs, so that a slider moving over them does
// not pay for them again. Its zero value is ready, and its size is bounded.
type Memo[K comparable, V any] struct {
	mutex   sync.Mutex
	results map[K]V
}

// Get returns the result for key, computing it if need be.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	const capacity = 1024
	m.mutex.Lock()
	result, found := m.results[key]
	m.mutex.Unlock()
	if found {
		return result
	}
	// Not under the lock: compute may pause for another figure, or be cancelled.
	result = compute()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.results == nil || len(m.results) >= capacity {
		m.results = map[K]V{}
	}
	m.results[key] = result
	return result
}
