import java.io.*;

public class Main {
    static final int MOD = 1_000_000_009;
    static final int MAX = 100_000;

    // dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
    // 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
    static long[][] dp = new long[2][MAX + 1];

    static void fillTable() {
        // 초기값: N = 1
        dp[1][1] = 1;
        // 초기값: N = 2
        dp[0][2] = 1; dp[1][2] = 1;
        // 초기값: N = 3
        dp[0][3] = 2; dp[1][3] = 2;
        for (int n = 4; n <= MAX; n++) {
            // 항이 짝수 개인 합
            dp[0][n] = (dp[1][n - 1] + dp[1][n - 2]
                        + dp[1][n - 3]) % MOD;
            // 항이 홀수 개인 합
            dp[1][n] = (dp[0][n - 1] + dp[0][n - 2]
                        + dp[0][n - 3]) % MOD;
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
