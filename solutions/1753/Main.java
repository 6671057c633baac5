import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000_000;
    static List<List<int[]>> graph = new ArrayList<>();

    static int[] dijkstra(int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>(
                (a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start}); // 출발
        while (!heap.isEmpty()) {
            int[] top = heap.poll(); // 꺼내기
            int d = top[0], u = top[1];
            // 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
            if (d > dist[u]) continue;
            for (int[] edge : graph.get(u)) {
                int v = edge[0], w = edge[1];
                if (d + w < dist[v]) { // 완화
                    dist[v] = d + w;
                    heap.add(new int[] {d + w, v});
                }
            }
        }
        return dist;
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
        int n = read(), m = read(), start = read();
        for (int v = 0; v <= n; v++)
            graph.add(new ArrayList<>());
        while (m-- > 0) {
            int u = read(), v = read(), w = read();
            graph.get(u).add(new int[] {v, w});
        }
        int[] dist = dijkstra(start);
        StringBuilder out = new StringBuilder();
        for (int v = 1; v <= n; v++) {
            if (dist[v] == INF) out.append("INF\n");
            else out.append(dist[v]).append('\n');
        }
        System.out.print(out);
    }
}
