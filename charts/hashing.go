package charts

import "github.com/algonote/algonote/lessons/hashing"

// HashBuckets deals the reader's names into buckets, by one of three hashes.
func HashBuckets() { hashing.Buckets.Show() }

// HashFindPlayer works out a name's hash, and looks through its bucket.
func HashFindPlayer() { hashing.FindPlayer.Show() }

// HashWork charts the comparisons of a list and of three hash tables.
func HashWork() { hashing.Work.Show() }

// HashResizing charts the cost of each insertion into a table that grows.
func HashResizing() { hashing.Resizing.Show() }

// HashCountPlayer counts files by their extensions.
func HashCountPlayer() { hashing.CountPlayer.Show() }
