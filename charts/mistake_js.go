//go:build !kernel

package charts

// Mistake displays nothing where a cell runs again in the browser.
func Mistake(string) {}
