import java.util.*;

public class Main {
    static int[] fill(int[] a) {
        // dp[i]: a[i]에서 끝나는 최대 길이
        int[] dp = new int[a.length];
        for (int i = 0; i < a.length; i++) {
            dp[i] = 1; // 혼자서도 길이 1
            for (int j = 0; j < i; j++)
                if (a[j] < a[i])
                    // 더 작은 수 뒤에 붙이기
                    dp[i] = Math.max(dp[i], dp[j] + 1);
        }
        return dp;
    }

    static List<Integer> traceback(int[] dp, int[] a) {
        int i = 0; // 가장 큰 칸에서 출발
        for (int j = 0; j < a.length; j++)
            if (dp[j] > dp[i]) i = j;
        List<Integer> path = new ArrayList<>();
        path.add(a[i]);
        for (int j = i - 1; j >= 0; j--) {
            if (a[j] < a[i] && dp[j] == dp[i] - 1) {
                path.add(a[j]);
                i = j;
            }
        }
        // 뒤에서부터 모았습니다.
        Collections.reverse(path);
        return path;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++)
            a[i] = in.nextInt();
        System.out.println(traceback(fill(a), a).size());
    }
}
