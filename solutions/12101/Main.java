import java.io.*;
import java.util.*;

public class Main {
    static String kthSum(int n, int k) {
        // dp[i]: i를 1, 2, 3의 합으로 나타내는 방법의 수
        int[] dp = new int[11];
        dp[0] = dp[1] = 1;
        dp[2] = 2;
        for (int i = 3; i <= n; i++)
            dp[i] = dp[i - 1] + dp[i - 2] + dp[i - 3];
        if (k > dp[n]) return "-1";

        StringJoiner terms = new StringJoiner("+");
        while (n > 0) {
            // term으로 시작하는 합은 dp[n - term]개입니다.
            // k번째가 그 안에 없으면 통째로 건너뜁니다.
            int term = 1;
            while (k > dp[n - term]) {
                k -= dp[n - term];
                term++;
            }
            terms.add(String.valueOf(term));
            n -= term;
        }
        return terms.toString();
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int k = Integer.parseInt(line.nextToken());
        System.out.println(kthSum(n, k));
    }
}
