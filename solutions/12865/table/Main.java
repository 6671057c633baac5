import java.io.*;

public class Main {
    static int knapsack(int k, int[][] items) {
        int n = items.length;
        int[][] dp = new int[n + 1][];
        dp[0] = new int[k + 1]; // 빈 배낭
        for (int i = 1; i <= n; i++) {
            int weight = items[i - 1][0];
            int value = items[i - 1][1];
            dp[i] = dp[i - 1].clone(); // 넣지 않는 경우
            for (int w = weight; w <= k; w++) {
                int take = dp[i - 1][w - weight] + value;
                // 넣는 경우와 비교
                dp[i][w] = Math.max(dp[i][w], take);
            }
        }
        return dp[n][k]; // 답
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
        int n = nextInt(), k = nextInt();
        int[][] items = new int[n][];
        for (int i = 0; i < n; i++)
            items[i] = new int[] {nextInt(), nextInt()};
        System.out.println(knapsack(k, items));
    }
}
