import java.io.*;
import java.util.*;

public class Main {
    static int[][] fill(int k, int[][] items) {
        int n = items.length;
        int[][] dp = new int[n + 1][k + 1]; // 빈 배낭
        for (int i = 1; i <= n; i++) {
            int weight = items[i - 1][0];
            int value = items[i - 1][1];
            dp[i] = dp[i - 1].clone(); // 넣지 않는 경우
            for (int w = weight; w <= k; w++)
                // 넣는 경우와 비교
                dp[i][w] = Math.max(dp[i - 1][w],
                        dp[i - 1][w - weight] + value);
        }
        return dp; // 답은 dp[n][k]
    }

    // 배낭에 넣은 물건들의 인덱스를 돌려줍니다.
    static List<Integer> traceback(int[][] dp, int k,
            int[][] items) {
        List<Integer> chosen = new ArrayList<>();
        for (int i = items.length, w = k; i > 0; i--)
            if (dp[i][w] != dp[i - 1][w]) {
                chosen.add(i - 1);
                w -= items[i - 1][0];
            }
        return chosen;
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
        int total = 0;
        for (int i : traceback(fill(k, items), k, items))
            total += items[i][1];
        System.out.println(total); // dp[n][k]와 같음
    }
}
