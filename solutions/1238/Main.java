import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000_000;

    static int[] dijkstra(List<List<int[]>> graph,
            int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        PriorityQueue<int[]> heap = new PriorityQueue<>(
                (a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int d = top[0], u = top[1];
            // 넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다
            if (d > dist[u]) continue;
            for (int[] edge : graph.get(u)) {
                int v = edge[0], w = edge[1];
                if (d + w < dist[v]) {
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
        int n = read(), m = read(), x = read();
        List<List<int[]>> graph = new ArrayList<>();
        List<List<int[]>> reverse = new ArrayList<>();
        for (int v = 0; v <= n; v++) {
            graph.add(new ArrayList<>());
            reverse.add(new ArrayList<>());
        }
        while (m-- > 0) {
            int a = read(), b = read(), t = read();
            graph.get(a).add(new int[] {b, t});
            reverse.get(b).add(new int[] {a, t});
        }
        int[] go = dijkstra(reverse, x);
        int[] back = dijkstra(graph, x);
        int best = 0;
        for (int v = 1; v <= n; v++)
            best = Math.max(best, go[v] + back[v]);
        System.out.println(best);
    }
}
