import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();

    static int[] findParents() {
        int[] parent = new int[graph.size()];
        // 루트로 되돌아오지 않도록 표시해 둡니다
        parent[1] = 1;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int u = queue.poll(); // 꺼내기
            for (int v : graph.get(u)) {
                if (parent[v] == 0) {
                    parent[v] = u; // 부모 적기
                    queue.add(v);
                }
            }
        }
        return parent;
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
        int n = read();
        for (int v = 0; v <= n; v++)
            graph.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int a = read(), b = read();
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        int[] parent = findParents();
        StringBuilder out = new StringBuilder();
        for (int v = 2; v <= n; v++)
            out.append(parent[v]).append('\n');
        System.out.print(out);
    }
}
