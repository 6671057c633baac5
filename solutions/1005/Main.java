import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> graph;

    static List<Integer> lineUp(int[] indegree) {
        Queue<Integer> queue = new ArrayDeque<>();
        List<Integer> order = new ArrayList<>();
        for (int v = 1; v < graph.size(); v++)
            if (indegree[v] == 0) // 시작할 정점
                queue.add(v);
        while (!queue.isEmpty()) {
            int u = queue.poll(); // 꺼내기
            order.add(u);
            for (int v : graph.get(u)) {
                indegree[v]--; // 간선 지우기
                if (indegree[v] == 0) queue.add(v);
            }
        }
        return order;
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
        for (int tests = read(); tests > 0; tests--) {
            int n = read(), m = read();
            int[] time = new int[n + 1];
            for (int v = 1; v <= n; v++) time[v] = read();
            graph = new ArrayList<>();
            for (int v = 0; v <= n; v++)
                graph.add(new ArrayList<>());
            int[] indegree = new int[n + 1];
            while (m-- > 0) {
                int a = read(), b = read();
                graph.get(a).add(b);
                indegree[b]++;
            }
            int[] start = new int[n + 1];
            for (int u : lineUp(indegree))
                for (int v : graph.get(u))
                    start[v] = Math.max(start[v],
                            start[u] + time[u]);
            int w = read();
            System.out.println(start[w] + time[w]);
        }
    }
}
