import java.util.*;

public class Main {
    static int lis(int[] a) {
        // dp[i]: a[i]에서 끝나는 최대 길이
        int[] dp = new int[a.length];
        for (int i = 0; i < a.length; i++) {
            dp[i] = 1; // 혼자서도 길이 1
            for (int j = 0; j < i; j++)
                if (a[j] < a[i])
                    // 더 작은 수 뒤에 붙이기
                    dp[i] = Math.max(dp[i], dp[j] + 1);
        }
        // 가장 큰 칸이 답
        return Arrays.stream(dp).max().getAsInt();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++)
            a[i] = in.nextInt();
        System.out.println(lis(a));
    }
}
