import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int bfs(char[][] maze, int n, int m) {
        // dist[b][r][c]: 벽을 b개 부수고 온 거리
        int[][][] dist = new int[2][n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0][0] = 1;
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int b = state[0], r = state[1], c = state[2];
            int cells = dist[b][r][c];
            if (r == n - 1 && c == m - 1) return cells;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                // 벽이면 1이 늡니다.
                int nb = b + (maze[nr][nc] - '0');
                if (nb <= 1 && dist[nb][nr][nc] == 0) {
                    dist[nb][nr][nc] = cells + 1;
                    queue.add(new int[] {nb, nr, nc});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        char[][] maze = new char[n][];
        for (int r = 0; r < n; r++)
            maze[r] = in.readLine().toCharArray();
        System.out.println(bfs(maze, n, m));
    }
}
