import java.util.Scanner;

public class Main {
    static int bestPay(int[][] jobs) {
        int n = jobs.length;
        // dp[i]: i일부터 버는 최대 보수 (0일부터 셈)
        int[] dp = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            int days = jobs[i][0], pay = jobs[i][1];
            dp[i] = dp[i + 1]; // 맡지 않는 경우
            if (i + days <= n)
                dp[i] = Math.max(dp[i], pay + dp[i + days]);
        }
        return dp[0];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] jobs = new int[in.nextInt()][2];
        for (int[] job : jobs) {
            job[0] = in.nextInt();
            job[1] = in.nextInt();
        }
        System.out.println(bestPay(jobs));
    }
}
