//go:build !windows

package command

// Here the variables are the system's setting.
func systemLocale() string { return "" }
