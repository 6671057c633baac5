package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/dfsbfs"
)

// MazePainter lets the reader paint a maze, and shows a shortest path through it.
func MazePainter() { parts.Show(dfsbfs.Painter) }

// GraphLists shows a graph beside its adjacency lists.
func GraphLists() { parts.Show(dfsbfs.Lists) }

// DFSPlayer steps through a depth-first search of a graph.
func DFSPlayer() { parts.Show(dfsbfs.DepthPlayer) }

// BFSPlayer steps through a breadth-first search of a graph.
func BFSPlayer() { parts.Show(dfsbfs.BreadthPlayer) }

// MazePaths shows the paths that the two searches find in one maze.
func MazePaths() { parts.Show(dfsbfs.Paths) }

// MazePlayer steps through a breadth-first search of a maze.
func MazePlayer() { parts.Show(dfsbfs.MazePlayer) }

// MazeWork charts the work of a breadth-first search against that of trying every path.
func MazeWork() { parts.Show(dfsbfs.Work) }

// MazeLateMarks shows how often cells enter the queue if they are marked on leaving it.
func MazeLateMarks() { parts.Show(dfsbfs.LateMarks) }

// TomatoPlayer steps day by day through a search with several sources.
func TomatoPlayer() { parts.Show(dfsbfs.TomatoPlayer) }

// TomatoWork charts one search from all sources against one search from each.
func TomatoWork() { parts.Show(dfsbfs.TomatoWork) }
