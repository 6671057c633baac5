import java.io.*;

public class Main {
    static final int MAX = 10;

    // dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
    static int[] dp = new int[MAX + 1];

    static void fillTable() {
        dp[0] = 1;  // 아무것도 더하지 않는 한 가지
        dp[1] = 1;
        dp[2] = 2;
        // 마지막 항이 1, 2, 3인 경우를 더합니다.
        for (int n = 3; n <= MAX; n++)
            dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        fillTable();
        StringBuilder out = new StringBuilder();
        int t = Integer.parseInt(in.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(in.readLine().trim());
            out.append(dp[n]).append('\n');
        }
        System.out.print(out);
    }
}
