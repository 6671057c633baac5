import java.util.Scanner;

public class Main {
    static int[][] fill(String a, String b) {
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
        return dp;
    }

    static String traceback(int[][] dp,
            String a, String b) {
        int i = a.length(), j = b.length();
        String common = "";
        while (i > 0 && j > 0) {
            if (a.charAt(i - 1) == b.charAt(j - 1)) {
                // 짝지은 글자
                common = a.charAt(i - 1) + common;
                i--;
                j--;
            } else if (dp[i - 1][j] >= dp[i][j - 1]) {
                i--;
            } else {
                j--;
            }
        }
        return common;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String a = in.next();
        String b = in.next();
        String common = traceback(fill(a, b), a, b);
        System.out.println(common.length());
    }
}
