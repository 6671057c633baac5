// Package confine keeps a program to its own folder: it reads only that and the
// system, writes only there, opens no connection and leaves other processes alone.
// Linux enforces this, with Landlock for files and seccomp for the rest.
package confine

// A Policy says what a program may touch besides the system's own files.
type Policy struct {
	Folder   string   // which it may read and write
	Readable []string // files and folders; those that do not exist are passed over
	// A compiler runs none of the reader's code, so it may start processes, make
	// folders and mark its output as executable.
	Compiler bool
}
