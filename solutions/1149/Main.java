import java.io.*;

public class Main {
    static int paint(int[][] costs) {
        int n = costs.length;
        // dp[i][c]: 색 c인 i번 집까지의 최소 비용
        int[][] dp = new int[n + 1][3];
        for (int i = 1; i <= n; i++)
            for (int c = 0; c < 3; c++) {
                // 다른 두 색
                int a = (c + 1) % 3, b = (c + 2) % 3;
                int before = Math.min(
                        dp[i - 1][a], dp[i - 1][b]);
                dp[i][c] = before + costs[i - 1][c];
            }
        return Math.min(
                dp[n][0], Math.min(dp[n][1], dp[n][2]));
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int[][] costs = new int[nextInt()][3];
        for (int[] row : costs)
            for (int c = 0; c < 3; c++) row[c] = nextInt();
        System.out.println(paint(costs));
    }
}
