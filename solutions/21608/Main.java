import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int[] POINTS = {0, 1, 10, 100, 1000};
    static int n;
    static int[][] seats = new int[20][20];
    static int[][] likes = new int[401][4];

    static int countNear(int r, int c, int... wanted) {
        int count = 0;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                continue;
            for (int value : wanted)
                if (seats[nr][nc] == value) count++;
        }
        return count;
    }

    static void sit(int pupil) {
        // 점수가 0인 자리도 고를 수 있어야 합니다
        int best = -1, bestR = 0, bestC = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (seats[r][c] != 0) continue;
                int liked = countNear(r, c, likes[pupil]);
                int merit = 5 * liked + countNear(r, c, 0);
                if (merit > best) {
                    best = merit;
                    bestR = r;
                    bestC = c;
                }
            }
        seats[bestR][bestC] = pupil;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n * n; i++) {
            int pupil = in.nextInt();
            for (int j = 0; j < 4; j++)
                likes[pupil][j] = in.nextInt();
            sit(pupil);
        }
        int total = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int[] liked = likes[seats[r][c]];
                total += POINTS[countNear(r, c, liked)];
            }
        System.out.println(total);
    }
}
