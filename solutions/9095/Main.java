import java.io.*;

public class Main {
    static final int MAX = 10;

    // dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
    static int[] dp = new int[MAX + 1];

    static void fillTable() {
        // 초기값
        dp[1] = 1; dp[2] = 2; dp[3] = 4;
        for (int n = 4; n <= MAX; n++) {
            // 마지막 항이 1, 2, 3인 경우를 더합니다.
            dp[n] = dp[n - 1] + dp[n - 2] + dp[n - 3];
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
            int n = Integer.parseInt(in.readLine().trim());
            out.append(dp[n]).append('\n');
        }
        System.out.print(out);
    }
}
