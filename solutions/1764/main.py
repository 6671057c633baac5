import sys

input = sys.stdin.readline


def common_names(first, second):
    unheard = set(first)
    common = [name for name in second if name in unheard]
    common.sort()
    return common


n, m = map(int, input().split())
first = [input().strip() for _ in range(n)]
second = [input().strip() for _ in range(m)]
common = common_names(first, second)
print(len(common), *common, sep="\n")
