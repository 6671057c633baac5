// Package judge is the book's local judge. It reads the input of each problem,
// writes its answer, and grades solutions: a Go function with [Grade], and a
// program in any language with the method Check of a [Problem]. Package
// judge/problem makes problems of your own.
//
// A solution is tried on small cases, edge cases, the largest cases and seeded
// random ones. The first that fails is shrunk to a small counterexample.
// Solutions run with the caller's rights: this is no sandbox.
//
// Every error that a user can cause is a [*Message], in English and Korean.
package judge
