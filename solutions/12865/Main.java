import java.io.*;

public class Main {
    static int knapsack(int k, int[][] items) {
        int[] dp = new int[k + 1]; // 빈 배낭
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            // 용량이 큰 쪽부터
            for (int w = k; w >= weight; w--) {
                int take = dp[w - weight] + value;
                // 넣는 경우와 비교
                dp[w] = Math.max(dp[w], take);
            }
        }
        return dp[k]; // 답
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
