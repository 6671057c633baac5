import java.io.*;

public class Main {
    static final int MOD = 1_000_000_009;
    static final int MAX = 100_000;

    // dp[n]: n의 합 가운데 대칭인 것의 수
    // 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
    static long[] dp = new long[MAX + 1];

    static void fillTable() {
        // 0부터 5까지는 직접 셉니다.
        dp[0] = dp[1] = 1;
        dp[2] = dp[3] = 2;
        dp[4] = dp[5] = 3;
        // 양 끝에서 1, 2, 3을 함께 떼어도 대칭입니다.
        for (int n = 6; n <= MAX; n++) {
            dp[n] = dp[n - 2] + dp[n - 4] + dp[n - 6];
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
