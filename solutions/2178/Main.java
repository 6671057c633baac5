import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int n, m;
    static char[][] maze = new char[100][];

    static int bfs() {
        int[][] dist = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        // 출발 칸도 한 칸으로 셉니다
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            // 맨 앞을 꺼냅니다
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                if (maze[nr][nc] == '0') continue;
                if (dist[nr][nc] != 0) continue;
                // 거리를 적으면서 넣습니다
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        return dist[n - 1][m - 1];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        for (int r = 0; r < n; r++)
            maze[r] = in.next().toCharArray();
        System.out.println(bfs());
    }
}
