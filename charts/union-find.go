package charts

import unionfind "github.com/algonote/algonote/lessons/union-find"

// UnionGame lets the reader merge sets, and try to make a deep tree.
func UnionGame() { unionfind.Game.Show() }

// UnionPlayer plays merges by size and path compression.
func UnionPlayer() { unionfind.Player.Show() }

// UnionWork charts the steps towards a root, with neither of the two savings, one and both.
func UnionWork() { unionfind.Work.Show() }

// UnionExchange improves the reader's spanning tree, one exchange of edges at a time.
func UnionExchange() { unionfind.Exchange.Show() }

// UnionKruskal plays Kruskal's method.
func UnionKruskal() { unionfind.Kruskal.Show() }

// UnionOrder plays a topological sort, which a cycle stops.
func UnionOrder() { unionfind.Order.Show() }
