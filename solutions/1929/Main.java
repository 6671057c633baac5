import java.util.*;

public class Main {
    static boolean[] sieve(int n) {
        boolean[] isPrime = new boolean[n + 1];
        Arrays.fill(isPrime, true);
        isPrime[0] = isPrime[1] = false; // 0과 1 빼기
        for (int p = 2; p * p <= n; p++) { // 제곱근까지
            if (isPrime[p]) { // 남아 있으면 소수
                for (int x = p * p; x <= n; x += p)
                    isPrime[x] = false; // 배수 지우기
            }
        }
        return isPrime;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt();
        boolean[] isPrime = sieve(n);
        StringBuilder out = new StringBuilder();
        for (int x = m; x <= n; x++)
            if (isPrime[x]) out.append(x).append('\n');
        System.out.print(out);
    }
}
