n = int(input())
numbers = list(map(int, input().split()))
spare = dict(zip("+-*/", map(int, input().split())))
results = set()
states = {(numbers[0], tuple(spare.values()))}
apply = [eval(f"lambda a, b: int(a {sign} b)") for sign in spare]
for x in numbers[1:]:
    states = {
        (apply[k](value, x), left[:k] + (left[k] - 1,) + left[k + 1 :])
        for value, left in states
        for k in range(4)
        if left[k]
    }
print(max(states)[0], min(states)[0], sep="\n")
