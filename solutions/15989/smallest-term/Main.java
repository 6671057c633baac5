import java.io.*;

public class Main {
    static final int MAX = 10_000;

    // dp[i][n]: n의 합 가운데 최소 항이 i + 1인 것의 수
    static int[][] dp = new int[3][MAX + 1];

    static void fillTable() {
        // 초기값: N = 1
        dp[0][1] = 1;
        // 초기값: N = 2
        dp[0][2] = 1; dp[1][2] = 1;
        // 초기값: N = 3
        dp[0][3] = 2; dp[2][3] = 1;
        for (int n = 4; n <= MAX; n++) {
            // 최소 항이 1인 합
            dp[0][n] = dp[0][n - 1] + dp[1][n - 1]
                       + dp[2][n - 1];
            // 최소 항이 2인 합
            dp[1][n] = dp[1][n - 2] + dp[2][n - 2];
            // 최소 항이 3인 합
            dp[2][n] = dp[2][n - 3];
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
            int sum = dp[0][n] + dp[1][n] + dp[2][n];
            out.append(sum).append('\n');
        }
        System.out.print(out);
    }
}
