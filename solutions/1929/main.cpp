#include <cstdio>
#include <vector>
using namespace std;

vector<bool> sieve(int n) {
    vector<bool> isPrime(n + 1, true);
    isPrime[0] = isPrime[1] = false;  // 0과 1 빼기
    for (int p = 2; p * p <= n; p++) {  // 제곱근까지
        if (isPrime[p]) {  // 남아 있으면 소수
            for (int x = p * p; x <= n; x += p)
                isPrime[x] = false;  // 배수 지우기
        }
    }
    return isPrime;
}

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    vector<bool> isPrime = sieve(n);
    for (int x = m; x <= n; x++)
        if (isPrime[x]) printf("%d\n", x);
}
