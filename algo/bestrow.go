package algo

import "errors"

const mostInARow, largestInARow = 10_000_000, 1_000_000_000

// HousePaintingCost returns the least cost of giving each house in a row one of
// three colours, so that neighbours differ. There are 1 to 10^7 houses, with
// costs from 0 to 10^9. The complexity is O(n).
func HousePaintingCost(costs [][3]int) (int, error) {
	if err := inRange("the number of houses", len(costs), 1, mostInARow); err != nil {
		return 0, err
	}
	var red, green, blue int // the least cost so far, by the colour of the last house
	for _, cost := range costs {
		for _, value := range cost {
			if err := inRange("a cost", value, 0, largestInARow); err != nil {
				return 0, err
			}
		}
		red, green, blue = cost[0]+min(green, blue), cost[1]+min(red, blue), cost[2]+min(red, green)
	}
	return min(red, green, blue), nil
}

// ConsultingPay returns the most that jobs pay which neither overlap nor pass the
// last day. jobs[i] starts on day i, and is its length in days, from 1, and its
// pay, from 0; both are at most 10^9. The complexity is O(n).
func ConsultingPay(jobs [][2]int) (int, error) {
	from := make([]int, len(jobs)+1) // the best pay from each day on
	for day := len(jobs) - 1; day >= 0; day-- {
		days, pay := jobs[day][0], jobs[day][1]
		if err := errors.Join(inRange("a length", days, 1, largestInARow), inRange("a pay", pay, 0, largestInARow)); err != nil {
			return 0, err
		}
		if from[day] = from[day+1]; day+days <= len(jobs) {
			from[day] = max(from[day], pay+from[day+days])
		}
	}
	return from[0], nil
}

// LargestRunSum returns the largest sum of one or more consecutive values. There
// are 1 to 10^7 values from −10^9 to 10^9. The complexity is O(n).
func LargestRunSum(values []int) (int, error) {
	if err := inRange("the number of values", len(values), 1, mostInARow); err != nil {
		return 0, err
	}
	best, endingHere := values[0], 0
	for _, value := range values {
		if value < -largestInARow || value > largestInARow {
			return 0, inRange("a value", value, -largestInARow, largestInARow)
		}
		endingHere = max(endingHere, 0) + value
		best = max(best, endingHere)
	}
	return best, nil
}
