import java.util.*;

public class Main {
    static int n;
    static boolean[] column = new boolean[14];
    static boolean[] sums = new boolean[27];
    static boolean[] diffs = new boolean[27];

    static int place(int row) {
        // 모든 행을 채웠습니다
        if (row == n) return 1;
        int ways = 0;
        // 이 행의 칸을 차례로 살핍니다
        for (int c = 0; c < n; c++) {
            int s = row + c, d = row - c + n - 1;
            if (column[c] || sums[s] || diffs[d]) continue;
            // 놓습니다
            column[c] = sums[s] = diffs[d] = true;
            ways += place(row + 1);
            // 치웁니다
            column[c] = sums[s] = diffs[d] = false;
        }
        return ways;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        System.out.println(place(0));
    }
}
