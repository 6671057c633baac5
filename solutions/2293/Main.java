import java.io.*;

public class Main {
    static int countWays(int k, int[] coins) {
        // dp[w]: 지금까지의 동전으로 w원을 내는 방법의 수
        int[] dp = new int[k + 1];
        dp[0] = 1;
        for (int coin : coins)
            // 작은 쪽부터 채워야 같은 동전을 또 씁니다.
            for (int w = coin; w <= k; w++)
                dp[w] += dp[w - coin];
        return dp[k];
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
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) coins[i] = nextInt();
        System.out.println(countWays(k, coins));
    }
}
