import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int PURIFIER = -1;
    static int n, m;

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < m;
    }

    static int[][] spread(int[][] room) {
        int[][] after = new int[n][];
        for (int r = 0; r < n; r++)
            after[r] = room[r].clone();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                // 옛 판에서 읽고
                int share = room[r][c] / 5;
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (!inside(nr, nc)) continue;
                    if (room[nr][nc] == PURIFIER) continue;
                    // 새 판에 씁니다
                    after[nr][nc] += share;
                    after[r][c] -= share;
                }
            }
        return after;
    }

    static void blow(int[][] room, int r, int turn) {
        int c = 1, d = 1, carried = 0;
        while (room[r][c] != PURIFIER) {
            int here = room[r][c];
            room[r][c] = carried;
            carried = here;
            if (!inside(r + DR[d], c + DC[d]))
                d = (d + turn) % 4;
            r += DR[d];
            c += DC[d];
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int t = in.nextInt(), upper = 0, total = 0;
        int[][] room = new int[n][m];
        for (int[] row : room)
            for (int c = 0; c < m; c++)
                row[c] = in.nextInt();
        while (room[upper][0] != PURIFIER) upper++;
        while (t-- > 0) {
            room = spread(room);
            blow(room, upper, 3);
            blow(room, upper + 1, 1);
        }
        for (int[] row : room)
            for (int dust : row)
                if (dust != PURIFIER) total += dust;
        System.out.println(total);
    }
}
