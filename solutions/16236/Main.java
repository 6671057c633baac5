import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};
    static final int SHARK = 9;
    static int n;
    static int[][] sea;

    static int compare(int[] a, int[] b) {
        if (a[0] != b[0]) return a[0] - b[0];
        if (a[1] != b[1]) return a[1] - b[1];
        return a[2] - b[2];
    }

    static int[] findFish(int r, int c, int size) {
        boolean[][] seen = new boolean[n][n];
        seen[r][c] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, r, c});
        List<int[]> found = new ArrayList<>();
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int fish = sea[at[1]][at[2]];
            if (0 < fish && fish < size) found.add(at);
            for (int d = 0; d < 4; d++) {
                int nr = at[1] + DR[d], nc = at[2] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                    continue;
                if (seen[nr][nc] || sea[nr][nc] > size)
                    continue;
                seen[nr][nc] = true;
                queue.add(new int[] {at[0] + 1, nr, nc});
            }
        }
        if (found.isEmpty()) return null;
        // 거리, 행, 열의 순서로 비교합니다
        return Collections.min(found, Main::compare);
    }

    static int hunt(int r, int c) {
        sea[r][c] = 0;
        int size = 2, eaten = 0, seconds = 0;
        while (true) {
            int[] fish = findFish(r, c, size); // 탐색
            if (fish == null) return seconds; // 끝
            seconds += fish[0]; // 가서 먹기
            r = fish[1];
            c = fish[2];
            sea[r][c] = 0;
            if (++eaten == size) {
                size++; // 성장
                eaten = 0;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        sea = new int[n][n];
        int start = 0;
        for (int i = 0; i < n * n; i++) {
            sea[i / n][i % n] = in.nextInt();
            if (sea[i / n][i % n] == SHARK) start = i;
        }
        System.out.println(hunt(start / n, start % n));
    }
}
