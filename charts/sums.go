package charts

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/lessons/sums"
)

// SumsList draws every sum of n that a rule counts, by row of the table, for n up to 9.
func SumsList(rule algo.Rule, n int) { sums.WithSums(sums.List, rule, n).Show() }

// SumsCompare draws the sums of n under the three rules side by side, for n up to 8.
func SumsCompare(n int) { sums.Compare.With("n", n).Show() }

// SumsPlayer fills the table up to n, at most 16, a cell at a time. A click on
// a cell lists the sums that it counts.
func SumsPlayer(rule algo.Rule, n int) {
	sums.WithSums(sums.Player, rule, n).At(sums.FirstRecurrence(rule, n)).Show()
}

// SumsGrowth charts each row of a table from 1 to n, up to 300, exact beside modular.
func SumsGrowth(rule algo.Rule, n int) { sums.WithSums(sums.Growth, rule, n).Show() }

// SumsHeatmap shows a table up to n, at most 60, as a heatmap.
func SumsHeatmap(rule algo.Rule, n int) { sums.WithSums(sums.Heatmap, rule, n).Show() }

// SumsCalls charts the calls of the plain and the memoised recursion beside the
// cells of the table, from 1 to n, up to 24.
func SumsCalls(rule algo.Rule, n int) { sums.WithSums(sums.Calls, rule, n).Show() }

// SumsCompareGrowth charts the totals of the three rules from 1 to n, up to 300.
func SumsCompareGrowth(n int) { sums.CompareGrowth.With("n", n).Show() }

// SumsFar gives the fast form's answers at n and just before, for n up to 10^18.
func SumsFar(rule algo.Rule, n int) { sums.WithSums(sums.Far, rule, n).Show() }

// SumsTree shows the calls of the plain recursion for n up to 11, and with
// memoisation the graph that they become.
func SumsTree(rule algo.Rule, n int) { sums.WithSums(sums.Tree, rule, n).Show() }

// SumsOrderedList draws every ordered sum of n by its last term, for n up to 7.
func SumsOrderedList(n int) { sums.OrderedList(n).Show() }

// SumsOrderedTree shows the recursion that counts the ordered sums of n, from 4 to 10.
func SumsOrderedTree(n int) { sums.OrderedTree(n).Show() }

// SumsOrderedPlayer fills their table up to n, from 4 to 10.
func SumsOrderedPlayer(n int) { sums.OrderedPlayer(n).Show() }
