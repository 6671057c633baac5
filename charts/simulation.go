package charts

import "github.com/algonote/algonote/lessons/simulation"

// RobotGame lets the reader take the cleaning robot's decisions.
func RobotGame() { simulation.RobotGame.Show() }

// RobotPlayer runs the robot in a room that the reader paints.
func RobotPlayer() { simulation.RobotPlayer.Show() }

// RobotMisread runs the robot's rules beside a misreading of them.
func RobotMisread() { simulation.Misread.Show() }

// SnakePlayer plays the snake's game, with the queue that holds its body.
func SnakePlayer() { simulation.SnakePlayer.Show() }

// SnakeWork charts the work of moving the whole body, and of moving only its ends.
func SnakeWork() { simulation.SnakeWork.Show() }

// DustSpreading spreads a row of dust into a copy, and in place.
func DustSpreading() { simulation.Spreading.Show() }
