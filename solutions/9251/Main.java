import java.util.Scanner;

public class Main {
    static int lcs(String a, String b) {
        int n = a.length(), m = b.length();
        // 0행과 0열은 0
        int[][] dp = new int[n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (a.charAt(i - 1) == b.charAt(j - 1))
                    // 같으면 짝짓기
                    dp[i][j] = dp[i - 1][j - 1] + 1;
                else
                    // 다르면 한쪽 버리기
                    dp[i][j] = Math.max(
                            dp[i - 1][j], dp[i][j - 1]);
            }
        }
        return dp[n][m]; // 마지막 칸이 답
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String a = in.next();
        String b = in.next();
        System.out.println(lcs(a, b));
    }
}
