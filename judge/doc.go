// Package judge is the catalogue of the book's problems. Package judge/problem
// says what a problem can do, and makes problems of your own.
//
// A solution is tried on small cases, edge cases, the largest cases and seeded
// random ones. The first that fails is shrunk to a small counterexample.
package judge
