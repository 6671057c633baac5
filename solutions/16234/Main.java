import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n, low, high;
    static int[][] land;

    static int unite(int r, int c, boolean[][] seen) {
        seen[r][c] = true;
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {r, c});
        int sum = 0;
        // 목록이 큐의 역할도 합니다
        for (int head = 0; head < group.size(); head++) {
            int[] at = group.get(head);
            int people = land[at[0]][at[1]];
            sum += people;
            for (int d = 0; d < 4; d++) {
                int nr = at[0] + DR[d], nc = at[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                    continue;
                int gap = Math.abs(people - land[nr][nc]);
                if (seen[nr][nc] || gap < low || gap > high)
                    continue;
                seen[nr][nc] = true;
                group.add(new int[] {nr, nc});
            }
        }
        for (int[] at : group)
            land[at[0]][at[1]] = sum / group.size();
        return group.size();
    }

    static boolean passDay() {
        boolean[][] seen = new boolean[n][n];
        boolean moved = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c] && unite(r, c, seen) > 1)
                    moved = true;
        return moved;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        land = new int[n][n];
        for (int[] row : land)
            for (int c = 0; c < n; c++)
                row[c] = in.nextInt();
        int days = 0;
        while (passDay()) days++;
        System.out.println(days);
    }
}
