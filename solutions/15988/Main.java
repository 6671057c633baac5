import java.io.*;

public class Main {
    static final int MOD = 1_000_000_009;
    static final int MAX = 1_000_000;

    // dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
    // 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
    static long[] dp = new long[MAX + 1];

    static void fillTable() {
        // 표는 한 번만 채우고 모든 테스트 케이스에 씁니다.
        dp[0] = dp[1] = 1;
        dp[2] = 2;
        for (int n = 3; n <= MAX; n++) {
            dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];
            dp[n] %= MOD;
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
            out.append(dp[n]).append('\n');
        }
        System.out.print(out);
    }
}
