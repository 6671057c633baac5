import java.io.*;

public class Main {
    static int largestRun(int[] a) {
        // dp[i]: a[i]에서 끝나는 구간의 최대 합
        int[] dp = new int[a.length];
        dp[0] = a[0];
        int best = dp[0];
        for (int i = 1; i < a.length; i++) {
            dp[i] = Math.max(a[i], dp[i - 1] + a[i]);
            best = Math.max(best, dp[i]);
        }
        return best;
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
        int[] a = new int[nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = nextInt();
        System.out.println(largestRun(a));
    }
}
