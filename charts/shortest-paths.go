package charts

import shortestpaths "github.com/algonote/algonote/lessons/shortest-paths"

// ShortestGame lets the reader choose the order in which nodes pass on their distances.
func ShortestGame() { shortestpaths.Game.Show() }

// ShortestDijkstra plays Dijkstra's method beside its heap.
func ShortestDijkstra() { shortestpaths.Dijkstra.Show() }

// ShortestWork charts the comparisons of three ways to find the distances from one node.
func ShortestWork() { shortestpaths.Work.Show() }

// ShortestCave sets the cheapest way through a painted cave beside the best that never turns back.
func ShortestCave() { shortestpaths.Cave.Show() }

// ShortestFloyd fills the table of all distances, allowing one more middle node at a time.
func ShortestFloyd() { shortestpaths.Floyd.Show() }
