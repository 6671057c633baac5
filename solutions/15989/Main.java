import java.io.*;

public class Main {
    static final int MAX = 10_000;

    // dp[n]: 지금까지 들여온 항만으로 n을 만드는 방법의 수
    static int[] dp = new int[MAX + 1];

    static void fillTable() {
        dp[0] = 1;
        // 항이 바깥 반복문이어야 순서를 무시합니다.
        for (int term = 1; term <= 3; term++)
            for (int n = term; n <= MAX; n++)
                dp[n] += dp[n - term];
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
