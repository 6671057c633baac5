package charts

import (
	dfsbfs "github.com/algonote/algonote/lessons/dfs-bfs"
)

// MazePainter lets the reader paint a maze, and shows a shortest path through it.
func MazePainter() { dfsbfs.Painter.Show() }

// GraphLists shows a graph beside its adjacency lists.
func GraphLists() { dfsbfs.Lists.Show() }

// DFSPlayer steps through a depth-first search of a graph.
func DFSPlayer() { dfsbfs.DepthPlayer.Show() }

// BFSPlayer steps through a breadth-first search of a graph.
func BFSPlayer() { dfsbfs.BreadthPlayer.Show() }

// MazePaths shows the paths that the two searches find in one maze.
func MazePaths() { dfsbfs.Paths.Show() }

// MazePlayer steps through a breadth-first search of a maze.
func MazePlayer() { dfsbfs.MazePlayer.Show() }

// MazeWork charts the work of a breadth-first search against that of trying every path.
func MazeWork() { dfsbfs.Work.Show() }

// MazeLateMarks shows how often cells enter the queue if they are marked on leaving it.
func MazeLateMarks() { dfsbfs.LateMarks.Show() }

// TomatoPlayer steps day by day through a search with several sources.
func TomatoPlayer() { dfsbfs.TomatoPlayer.Show() }

// TomatoWork charts one search from all sources against one search from each.
func TomatoWork() { dfsbfs.TomatoWork.Show() }
