import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000_000;

    static void floyd(int[][] dist, int n) {
        for (int k = 1; k <= n; k++) // 경유지 하나 더
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= n; j++) {
                    int via = dist[i][k] + dist[k][j];
                    if (via < dist[i][j]) // 완화
                        dist[i][j] = via;
                }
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
        int n = read(), m = read();
        int[][] dist = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            Arrays.fill(dist[i], INF);
            dist[i][i] = 0;
        }
        while (m-- > 0) {
            int a = read(), b = read(), c = read();
            dist[a][b] = Math.min(dist[a][b], c);
        }
        floyd(dist, n);
        StringBuilder out = new StringBuilder();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                int d = dist[i][j] == INF ? 0 : dist[i][j];
                out.append(d).append(j < n ? ' ' : '\n');
            }
        System.out.print(out);
    }
}
