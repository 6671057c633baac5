import java.io.*;

public class Main {
    static final int MOD = 1_000_000_009;
    static final int MAX = 100_000;

    // dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
    // 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
    static long[][] dp = new long[2][MAX + 1];

    static void fillTable() {
        dp[0][0] = 1;  // 항이 0개인 합
        for (int n = 1; n <= MAX; n++) {
            // 마지막 항을 떼면 개수의 홀짝이 뒤집힙니다.
            for (int k = 1; k <= 3 && k <= n; k++) {
                dp[0][n] += dp[1][n - k];
                dp[1][n] += dp[0][n - k];
            }
            dp[0][n] %= MOD;
            dp[1][n] %= MOD;
        }
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        fillTable();
        StringBuilder out = new StringBuilder();
        int t = Integer.parseInt(in.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(in.readLine().trim());
            out.append(dp[1][n]).append(' ');
            out.append(dp[0][n]).append('\n');
        }
        System.out.print(out);
    }
}
