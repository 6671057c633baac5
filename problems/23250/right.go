package p23250

func kthMove(n, k, from, by, to int) (int, int) {
	switch middle := 1 << (n - 1); {
	case k < middle:
		return kthMove(n-1, k, from, to, by)
	case k > middle:
		return kthMove(n-1, k-middle, by, from, to)
	}
	return from, to
}
