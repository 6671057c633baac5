def sieve(n):
    is_prime = [True] * (n + 1)
    is_prime[0] = is_prime[1] = False  # 0과 1 빼기
    p = 2
    while p * p <= n:  # 제곱근까지
        if is_prime[p]:  # 남아 있으면 소수
            for x in range(p * p, n + 1, p):
                is_prime[x] = False  # 배수 지우기
        p += 1
    return is_prime


m, n = map(int, input().split())
is_prime = sieve(n)
primes = [x for x in range(m, n + 1) if is_prime[x]]
print("\n".join(map(str, primes)))
