package kit

import "github.com/algonote/algonote/judge/problem"

// The build has verified a problem that reaches the browser.
func verifyInBuild(*problem.Problem) {}
