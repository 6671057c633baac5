import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int ripen(int[][] box, int n, int m) {
        // 익은 토마토를 모두 넣고 시작합니다
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (box[r][c] == 1)
                    queue.add(new int[] {r, c});
        int last = 1;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            last = box[r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                if (box[nr][nc] != 0) continue;
                // 익은 날에 1을 더해 적습니다
                box[nr][nc] = last + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        for (int[] row : box)
            for (int value : row)
                if (value == 0) return -1;
        return last - 1;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        // 열의 수가 먼저 주어집니다
        int m = Integer.parseInt(line.nextToken());
        int n = Integer.parseInt(line.nextToken());
        int[][] box = new int[n][m];
        for (int[] row : box) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++)
                row[c] = Integer.parseInt(line.nextToken());
        }
        System.out.println(ripen(box, n, m));
    }
}
