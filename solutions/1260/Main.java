import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();
    static boolean[] visited = new boolean[1001];
    static StringBuilder out = new StringBuilder();

    static void dfs(int node) {
        // 들어오면서 표시합니다
        visited[node] = true;
        out.append(node).append(' ');
        for (int other : graph.get(node)) {
            if (!visited[other]) {
                // 새 이웃으로 곧바로 들어갑니다
                dfs(other);
            }
        }
    }

    static void bfs(int start) {
        Queue<Integer> queue = new ArrayDeque<>();
        // 시작 노드를 넣습니다
        visited[start] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            // 맨 앞을 꺼냅니다
            int node = queue.poll();
            out.append(node).append(' ');
            for (int other : graph.get(node)) {
                if (!visited[other]) {
                    // 넣으면서 표시합니다
                    visited[other] = true;
                    queue.add(other);
                }
            }
        }
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int start = Integer.parseInt(line.nextToken());
        for (int i = 0; i <= n; i++)
            graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(line.nextToken());
            int b = Integer.parseInt(line.nextToken());
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        for (List<Integer> others : graph)
            Collections.sort(others);

        dfs(start);
        out.append('\n');
        Arrays.fill(visited, false);
        bfs(start);
        System.out.println(out);
    }
}
