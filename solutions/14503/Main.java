import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    static int[][] room;

    static boolean dirtyNear(int r, int c) {
        for (int d = 0; d < 4; d++)
            if (room[r + DR[d]][c + DC[d]] == DIRTY)
                return true;
        return false;
    }

    static int clean(int r, int c, int d) {
        int count = 0;
        while (true) {
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN; // 규칙 1: 청소
                count++;
            }
            if (dirtyNear(r, c)) {
                d = (d + 3) % 4; // 규칙 2: 회전
                if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                    r += DR[d]; // 규칙 2: 전진
                    c += DC[d];
                }
            } else if (room[r - DR[d]][c - DC[d]] != WALL) {
                r -= DR[d]; // 규칙 3: 후진
                c -= DC[d];
            } else {
                return count; // 규칙 3: 멈춤
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt();
        int d = in.nextInt();
        room = new int[n][m];
        for (int[] row : room)
            for (int j = 0; j < m; j++)
                row[j] = in.nextInt();
        System.out.println(clean(r, c, d));
    }
}
