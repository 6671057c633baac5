//go:build !kernel

package contents

// Show displays nothing where a cell runs again in the browser.
func Show(int) {}
