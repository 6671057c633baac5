import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;

    static int clean(int[][] room, int r, int c, int d) {
        int count = 0;
        while (room[r][c] != WALL) {
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN;
                count++;
            }
            boolean dirtyNear = false;
            for (int i = 0; i < 4; i++)
                if (room[r + DR[i]][c + DC[i]] == DIRTY)
                    dirtyNear = true;
            if (dirtyNear) {
                // 앞 칸이 더러워도 먼저 왼쪽으로 돕니다
                d = (d + 3) % 4;
                if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                    r += DR[d];
                    c += DC[d];
                }
            } else {
                // 후진한 칸이 벽이면 반복이 끝납니다
                r -= DR[d];
                c -= DC[d];
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt();
        int d = in.nextInt();
        int[][] room = new int[n][m];
        for (int[] row : room)
            for (int j = 0; j < m; j++)
                row[j] = in.nextInt();
        System.out.println(clean(room, r, c, d));
    }
}
