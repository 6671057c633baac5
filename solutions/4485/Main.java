import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000_000;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int dijkstra(int[][] cost, int n) {
        int[][] dist = new int[n][n];
        for (int[] row : dist) Arrays.fill(row, INF);
        dist[0][0] = cost[0][0];
        PriorityQueue<int[]> heap = new PriorityQueue<>(
                (a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {dist[0][0], 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int d = top[0], r = top[1], c = top[2];
            if (d > dist[r][c]) continue;
            for (int i = 0; i < 4; i++) {
                int nr = r + DR[i], nc = c + DC[i];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n)
                    continue;
                int nd = d + cost[nr][nc];
                if (nd < dist[nr][nc]) {
                    dist[nr][nc] = nd;
                    heap.add(new int[] {nd, nr, nc});
                }
            }
        }
        return dist[n - 1][n - 1];
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int test = 1;
        for (int n = read(); n > 0; n = read()) {
            int[][] cost = new int[n][n];
            for (int[] row : cost)
                for (int c = 0; c < n; c++) row[c] = read();
            System.out.println("Problem " + test + ": "
                    + dijkstra(cost, n));
            test++;
        }
    }
}
