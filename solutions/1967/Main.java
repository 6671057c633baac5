import java.io.*;
import java.util.*;

public class Main {
    static List<List<int[]>> children = new ArrayList<>();

    static List<Integer> topDown() {
        List<Integer> order = new ArrayList<>();
        order.add(1);
        // order가 큐의 역할도 합니다
        for (int i = 0; i < order.size(); i++)
            for (int[] edge : children.get(order.get(i)))
                order.add(edge[0]);
        return order;
    }

    static int diameter(int n) {
        List<Integer> order = topDown();
        int[] down = new int[n + 1];
        int best = 0;
        for (int i = n - 1; i >= 0; i--) { // 자식부터
            int u = order.get(i);
            for (int[] edge : children.get(u)) {
                int branch = down[edge[0]] + edge[1];
                // 잇기
                best = Math.max(best, down[u] + branch);
                down[u] = Math.max(down[u], branch);
            }
        }
        return best;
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
            children.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            int u = read(), v = read(), w = read();
            children.get(u).add(new int[] {v, w});
        }
        System.out.println(diameter(n));
    }
}
