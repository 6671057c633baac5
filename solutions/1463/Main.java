import java.util.Scanner;

public class Main {
    static int toOne(int n) {
        // dp[1] = 0에서 시작
        int[] dp = new int[n + 1];
        for (int i = 2; i <= n; i++) {
            int best = dp[i - 1];
            if (i % 2 == 0)
                best = Math.min(best, dp[i / 2]);
            if (i % 3 == 0)
                best = Math.min(best, dp[i / 3]);
            dp[i] = best + 1; // 가장 좋은 후보 + 1
        }
        return dp[n]; // 답
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(toOne(n));
    }
}
