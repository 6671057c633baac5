def sum_of(group):
    return sum(int(digits) for digits in group.split("+"))


def least(expression):
    groups = expression.split("-")
    total = sum_of(groups[0])
    for group in groups[1:]:
        total -= sum_of(group)
    return total


print(least(input().strip()))
