import java.io.*;

public class Main {
    static int descend(int[][] rows) {
        int n = rows.length;
        // dp[c]: 지금 행의 c열에서 바닥까지의 최대 합
        int[] dp = new int[n + 1];
        for (int r = n - 1; r >= 0; r--)
            for (int c = 0; c <= r; c++)
                dp[c] = rows[r][c]
                        + Math.max(dp[c], dp[c + 1]);
        return dp[0];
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
        int[][] rows = new int[nextInt()][];
        for (int r = 0; r < rows.length; r++) {
            rows[r] = new int[r + 1];
            for (int c = 0; c <= r; c++)
                rows[r][c] = nextInt();
        }
        System.out.println(descend(rows));
    }
}
