def compress(top, left, size):
    """(top, left)에서 시작하는 정사각형을 압축합니다."""
    if size == 1:
        return image[top][left]
    half = size // 2
    parts = (
        compress(top, left, half)
        + compress(top, left + half, half)
        + compress(top + half, left, half)
        + compress(top + half, left + half, half)
    )
    # 네 부분이 모두 같은 한 색일 때만 줄입니다.
    if parts in ("0000", "1111"):
        return parts[0]
    return f"({parts})"


n = int(input())
image = [input().strip() for _ in range(n)]
print(compress(0, 0, n))
