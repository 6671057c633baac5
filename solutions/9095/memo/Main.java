import java.io.*;

public class Main {
    // memo[n]이 0이면 아직 구하지 않은 것입니다.
    static int[] memo = {0, 1, 2, 4, 0, 0, 0, 0, 0, 0, 0};

    static int ways(int n) {
        if (memo[n] == 0)
            memo[n] = ways(n - 1) + ways(n - 2)
                    + ways(n - 3);
        return memo[n];
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int t = Integer.parseInt(in.readLine().trim());
        while (t-- > 0) {
            int n = Integer.parseInt(in.readLine().trim());
            out.append(ways(n)).append('\n');
        }
        System.out.print(out);
    }
}
