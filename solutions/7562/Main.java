import java.util.*;

public class Main {
    static final int[] DR = {1, 2, 2, 1, -1, -2, -2, -1};
    static final int[] DC = {2, 1, -1, -2, -2, -1, 1, 2};

    static int bfs(int n, int r1, int c1, int r2, int c2) {
        // 테스트 케이스마다 새로 만듭니다.
        int[][] dist = new int[n][n];
        for (int[] row : dist) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        dist[r1][c1] = 0;
        queue.add(new int[] {r1, c1});
        while (dist[r2][c2] == -1) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 8; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                    continue;
                if (dist[nr][nc] != -1) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        return dist[r2][c2];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt();
            int r1 = in.nextInt(), c1 = in.nextInt();
            int r2 = in.nextInt(), c2 = in.nextInt();
            System.out.println(bfs(n, r1, c1, r2, c2));
        }
    }
}
