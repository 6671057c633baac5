package algo

import (
	"cmp"
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func storyWord(random *rand.Rand, letters string, length int) string {
	word := make([]byte, length)
	for i := range word {
		word[i] = letters[random.IntN(len(letters))]
	}
	return string(word)
}

var storySteps = map[byte][2]int{'U': {-1, 0}, 'R': {0, 1}, 'D': {1, 0}, 'L': {0, -1}}

// ploughsByAllDistances finds every distance by Floyd and Warshall before each move.
func ploughsByAllDistances(capacity int, town [][]int, ploughs [][3]int, wind string) (reports [][]int) {
	const far = 1000
	width, snow := len(town[0]), slices.Concat(town...)
	var at, heading []int
	for _, p := range ploughs {
		at, heading = append(at, (p[0]-1)*width+p[1]-1), append(heading, p[2])
	}
	load, dumped := make([]int, len(at)), make([]int, len(at))
	next := func(cell int, letter byte) int {
		r, c := cell/width+storySteps[letter][0], cell%width+storySteps[letter][1]
		if r < 0 || r >= len(town) || c < 0 || c >= width {
			return -1
		}
		return r*width + c
	}
	for _, letter := range []byte(wind) {
		for i := range at {
			isOpen := func(cell int) bool {
				return cell >= 0 && snow[cell] != -1 && (cell == at[i] || !slices.Contains(at, cell))
			}
			d := make([][]int, len(snow))
			for a := range d {
				d[a] = slices.Repeat([]int{far}, len(snow))
				d[a][a] = 0
				for way := range storySteps {
					if b := next(a, way); isOpen(a) && isOpen(b) {
						d[a][b] = 1
					}
				}
			}
			for k := range d {
				for a := range d {
					for b := range d {
						d[a][b] = min(d[a][b], d[a][k]+d[k][b])
					}
				}
			}
			var goals [][]int
			for cell, distance := range d[at[i]] {
				if distance < far && snow[cell] > 0 && load[i] < capacity {
					goals = append(goals, []int{0, distance, -snow[cell], cell})
				} else if distance < far && snow[cell] == -2 && load[i] > 0 {
					goals = append(goals, []int{1, distance, 0, cell})
				}
			}
			if goals != nil {
				goal := slices.MinFunc(goals, slices.Compare)[3]
				for _, way := range []int{heading[i], heading[i] + 3, heading[i] + 1, heading[i] + 2} {
					if to := next(at[i], "URDL"[way%4]); to >= 0 && d[to][goal] < d[at[i]][goal] {
						at[i], heading[i] = to, way%4
						break
					}
				}
			}
			for snow[at[i]] > 0 && load[i] < capacity {
				snow[at[i]]--
				load[i]++
			}
			if snow[at[i]] == -2 {
				dumped[i], load[i] = dumped[i]+load[i], 0
			}
		}
		change := map[int]int{}
		for cell, depth := range snow {
			if to := next(cell, letter); depth > 0 && !slices.Contains(at, cell) && !slices.Contains(at, to) && (to < 0 || snow[to] != -1) {
				change[cell] -= depth / 2
				change[to] += depth / 2
			}
		}
		for cell := range snow {
			if snow[cell] >= 0 {
				snow[cell] += change[cell]
			}
		}
	}
	for i, cell := range at {
		reports = append(reports, []int{cell/width + 1, cell%width + 1, dumped[i]})
	}
	return reports
}

func TestPloughReports(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		town := newGrid(2+random.IntN(3), 2+random.IntN(3))
		var ploughs [][3]int
		for r, row := range town {
			for c := range row {
				if row[c] = []int{-2, -1, 0, 0, 0, 1, 2, 2, 7}[random.IntN(9)]; row[c] != -1 && random.IntN(6) == 0 {
					ploughs = slices.Insert(ploughs, random.IntN(len(ploughs)+1), [3]int{r + 1, c + 1, random.IntN(4)})
				}
			}
		}
		capacity, wind := 1+random.IntN(6), storyWord(random, "URDL", 1+random.IntN(12))
		got, err := PloughReports(capacity, town, ploughs, wind)
		if want := ploughsByAllDistances(capacity, town, ploughs, wind); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%d %v %v %s: got %v, %v; want %v", capacity, town, ploughs, wind, got, err, want)
		}
	}
}

// parcelsByEverySubset moves, each second, the largest set of parcels that may move together.
func parcelsByEverySubset(seconds int, floor []string, parcels [][4]int) (journeys [][]int) {
	letters, at, waited := map[[2]int]byte{}, map[int][2]int{}, map[int]int{}
	for r, row := range floor {
		for c := range row {
			letters[[2]int{r + 1, c + 1}] = row[c]
		}
	}
	for range parcels {
		journeys = append(journeys, []int{-1, 0})
	}
	for now := 1; now <= seconds; now++ {
		for i, p := range parcels {
			_, isOn := at[i]
			mayEnter := !isOn && journeys[i][0] < 0 && p[0] <= now
			for _, cell := range at {
				mayEnter = mayEnter && cell != [2]int{p[1], p[2]}
			}
			if mayEnter {
				at[i] = [2]int{p[1], p[2]}
			}
		}
		to, needs := map[int][2]int{}, make([]int, len(parcels))
		for i, cell := range at {
			step := storySteps[letters[cell]&^0x20]
			to[i] = [2]int{cell[0] + step[0], cell[1] + step[1]}
		}
		const never = 1 << 30
		for i := range at {
			for j := range at {
				yields := slices.Compare([]int{waited[j], parcels[j][3], -j}, []int{waited[i], parcels[i][3], -i}) > 0
				if to[i] == to[j] && letters[to[i]] != 0 && yields || to[i] == at[j] && to[j] == at[i] {
					needs[i] |= never
				} else if to[i] == at[j] {
					needs[i] |= 1 << j
				}
			}
		}
		best := 0
		for set := range 1 << len(parcels) {
			isPossible := true
			for i := range parcels {
				isPossible = isPossible && (set>>i&1 == 0 || needs[i]&^set == 0)
			}
			if isPossible && bits.OnesCount(uint(set)) > bits.OnesCount(uint(best)) {
				best = set
			}
		}
		for i := range to {
			cell, moves := at[i], best>>i&1 == 1
			if waited[i]++; moves {
				at[i], waited[i] = to[i], 0
				journeys[i][1]++
			}
			if k := strings.IndexByte("urdl", letters[cell]); k >= 0 && (moves || waited[i]%3 == 0) {
				letters[cell] = "rdlu"[k]
			}
			if letters[at[i]] == 0 {
				journeys[i][0] = now
				delete(at, i)
			}
		}
	}
	return journeys
}

func TestParcelJourneys(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for round := range 400 {
		floor := []string{storyWord(random, "RDrd", 1) + storyWord(random, "DDRLdl", 2), storyWord(random, "URDLurdl", 3), storyWord(random, "ULRul", 3)}
		if round%4 == 0 { // a ring that may fill up
			floor = []string{"RD" + storyWord(random, "Lld", 1), "UL" + storyWord(random, "Llu", 1)}
		}
		parcels := make([][4]int, 1+random.IntN(7))
		for i := range parcels {
			parcels[i] = [4]int{1 + random.IntN(2), 1 + random.IntN(len(floor)), 1 + random.IntN(3), 1 + random.IntN(2)}
		}
		got, err := ParcelJourneys(12, floor, parcels)
		if want := parcelsByEverySubset(12, floor, parcels); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v %v: got %v, %v; want %v", floor, parcels, got, err, want)
		}
	}
}

// wishesByLookingAhead counts a note unless the member's later notes undo it.
func wishesByLookingAhead(few int, notes [][2]string) (lines []string) {
	key := func(note [2]string) string { return strings.ToUpper(strings.Join(strings.Split(note[1], "-"), "")) }
	votes := make([]int, len(notes))
	for i, note := range notes {
		later := map[string]bool{}
		for _, other := range notes[i+1:] {
			if other[0] == note[0] {
				later[key(other)] = true
			}
		}
		if key(note) != "" && !later[""] && !later[key(note)] && len(later) < few {
			votes[slices.IndexFunc(notes, func(first [2]string) bool { return key(first) == key(note) })]++
		}
	}
	for count := len(notes); count > 0; count-- {
		for i, note := range notes {
			if votes[i] == count {
				lines = append(lines, fmt.Sprint(note[1], " ", count))
			}
		}
	}
	if len(lines) == 0 {
		lines = append(lines, "NONE")
	}
	return lines
}

func TestWishRanking(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 500 {
		few, notes := 1+random.IntN(3), make([][2]string, 1+random.IntN(20))
		for i := range notes {
			notes[i] = [2]string{storyWord(random, "xyz", 1), storyWord(random, "aAb1-", 1+random.IntN(2))}
		}
		got, err := WishRanking(few, notes)
		if want := wishesByLookingAhead(few, notes); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%d %v: got %q, %v; want %q", few, notes, got, err, want)
		}
	}
}

func TestLabelsBetween(t *testing.T) {
	piece := regexp.MustCompile(`[0-9]+|[a-z]+`)
	compare := func(a, b string) int {
		return slices.CompareFunc(piece.FindAllString(a, -1), piece.FindAllString(b, -1), func(a, b string) int {
			x, isX := new(big.Int).SetString(a, 10)
			y, isY := new(big.Int).SetString(b, 10)
			if isX && isY {
				return x.Cmp(y)
			}
			return cmp.Compare(a, b) // digits come before letters
		})
	}
	random := rand.New(rand.NewPCG(4, 0))
	for round := range 600 {
		label := func() string {
			if round%5 == 0 {
				return storyWord(random, "019", 20+random.IntN(5))
			}
			return storyWord(random, "ab-019", 1+random.IntN(4))
		}
		labels, a, b, want := make([]string, 8), label(), label(), 0
		for i := range labels {
			if labels[i] = label(); compare(a, labels[i])*compare(labels[i], b) >= 0 {
				want++
			}
		}
		if got, err := LabelsBetween(labels, [][2]string{{a, b}}); err != nil || got[0] != want {
			t.Fatalf("%q from %s to %s: got %v, %v; want %d", labels, a, b, got, err, want)
		}
	}
}

func TestRepairAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	names := strings.Fields("new new new new raise raise move move cancel ask call urgent")
	for range 500 {
		var commands []RepairCommand
		var want []int
		bench, urgency := []int{0}, []int{0} // a job that is gone has no bench
		for range 60 {
			c := RepairCommand{names[random.IntN(len(names))], 1 + random.IntN(4), 1 + random.IntN(4)}
			if c.Name == "cancel" || c.Name == "ask" {
				c.A = 1 + random.IntN(len(bench))
			}
			commands = append(commands, c)
			answer, best := -1, 0
			for job, at := range bench {
				switch {
				case at == 0:
				case c.Name == "raise" && at == c.A:
					urgency[job] += c.B
				case c.Name == "move" && at == c.A:
					bench[job] = c.B
				case c.Name == "cancel" && job == c.A:
					bench[job] = 0
				case c.Name == "ask" && job == c.A:
					answer = urgency[job]
				case (c.Name == "urgent" || c.Name == "call" && at == c.A) && urgency[job] > urgency[best]:
					answer, best = job, job
				}
			}
			switch bench[best] = 0; c.Name {
			case "new":
				bench, urgency = append(bench, c.A), append(urgency, c.B)
			case "ask", "call", "urgent":
				want = append(want, answer)
			}
		}
		if got, err := RepairAnswers(4, commands); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, %v; want %v", commands, got, err, want)
		}
	}
}

// The quay is a text here, with a dot for a free cell and a ship's letter for its cells.
func TestQuayAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	names := strings.Fields("arrive arrive arrive leave leave shift where where gap")
	for range 500 {
		quay := strings.Repeat(".", 1+random.IntN(20))
		longest := func() (dots string) {
			for strings.Contains(quay, dots+".") {
				dots += "."
			}
			return dots
		}
		var commands []QuayCommand
		var queue []string
		var want []int
		for range 60 {
			c := QuayCommand{names[random.IntN(len(names))], storyWord(random, "abcdef", 1), 1 + random.IntN(min(len(quay), 5))}
			commands = append(commands, c)
			isIt := func(hull string) bool { return hull[:1] == c.Ship }
			isHere := strings.Contains(quay, c.Ship) || slices.ContainsFunc(queue, isIt)
			switch hull := strings.Repeat(c.Ship, strings.Count(quay, c.Ship)); {
			case c.Name == "arrive" && !isHere:
				queue = append(queue, strings.Repeat(c.Ship, c.Length))
			case c.Name == "leave":
				quay, queue = strings.ReplaceAll(quay, c.Ship, "."), slices.DeleteFunc(queue, isIt)
			case c.Name == "shift":
				for range quay {
					quay = strings.Replace(quay, "."+hull, hull+".", 1)
				}
			case c.Name == "where" && isHere:
				want = append(want, strings.Index(quay, c.Ship)+1)
			case c.Name == "where":
				want = append(want, -1)
			case c.Name == "gap":
				want = append(want, len(longest()))
			}
			for ; len(queue) > 0 && len(queue[0]) <= len(longest()); queue = queue[1:] {
				spare := longest()[len(queue[0]):]
				quay = strings.Replace(quay, longest(), spare[:len(spare)/2]+queue[0]+spare[len(spare)/2:], 1)
			}
		}
		if got, err := QuayAnswers(len(quay), commands); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%d %v: got %v, %v; want %v", len(quay), commands, got, err, want)
		}
	}
}

func TestStorySolversRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	for i, err := range []any{
		last(PloughReports(1, [][]int{{-1}}, [][3]int{{1, 1, 0}}, "U")),
		last(PloughReports(1, [][]int{{0}}, [][3]int{{1, 2, 0}}, "U")),
		last(PloughReports(1, [][]int{{0}}, nil, "UXU")),
		last(ParcelJourneys(1, []string{"UU", "U"}, nil)),
		last(ParcelJourneys(1, []string{"U"}, [][4]int{{1, 2, 1, 1}})),
		last(WishRanking(0, nil)),
		last(LabelsBetween([]string{"A"}, nil)),
		last(RepairAnswers(1, []RepairCommand{{"move", 1, 2}})),
		last(RepairAnswers(1, []RepairCommand{{Name: "rest"}})),
		last(QuayAnswers(1, []QuayCommand{{"arrive", "a", 2}})),
		last(QuayAnswers(1, []QuayCommand{{Name: "rest"}})),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}
