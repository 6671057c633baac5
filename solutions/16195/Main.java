import java.io.*;
import java.util.*;

public class Main {
    static final int MOD = 1_000_000_009;
    static final int MAX = 1_000;

    // dp[m][n]: n의 합 가운데 항이 m개 이하인 것의 수
    // 더하는 도중에 int의 범위를 넘으므로 64비트로 둡니다.
    static long[][] dp = new long[MAX + 1][MAX + 1];

    static void fillTable() {
        // 빈 합 0은 어느 m에서나 한 가지입니다.
        for (int m = 0; m <= MAX; m++) dp[m][0] = 1;
        for (int m = 1; m <= MAX; m++) {
            for (int n = 1; n <= MAX; n++) {
                // 마지막 항 k를 떼면 항이 하나 줄어듭니다.
                for (int k = 1; k <= 3 && k <= n; k++)
                    dp[m][n] += dp[m - 1][n - k];
                dp[m][n] %= MOD;
            }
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
            StringTokenizer line =
                    new StringTokenizer(in.readLine());
            int n = Integer.parseInt(line.nextToken());
            int m = Integer.parseInt(line.nextToken());
            out.append(dp[m][n]).append('\n');
        }
        System.out.print(out);
    }
}
