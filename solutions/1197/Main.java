import java.io.*;
import java.util.*;

public class Main {
    static int[] parent, size;

    static int find(int x) {
        if (parent[x] != x) // 올라가기
            parent[x] = find(parent[x]); // 경로 압축
        return parent[x];
    }

    static boolean unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false; // 이미 같은 집합
        if (size[a] < size[b]) {
            int smaller = a;
            a = b;
            b = smaller;
        }
        parent[b] = a; // 작은 쪽을 큰 쪽 밑에
        size[a] += size[b];
        return true;
    }

    static long kruskal(int[][] edges) {
        Arrays.sort(edges, // 정렬
                (x, y) -> Integer.compare(x[2], y[2]));
        long total = 0;
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1], c = edge[2];
            if (unite(a, b)) // 다른 집합인가
                total += c; // 고르기
        }
        return total;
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
        parent = new int[n + 1];
        size = new int[n + 1];
        for (int x = 0; x <= n; x++) {
            parent[x] = x;
            size[x] = 1;
        }
        int[][] edges = new int[m][];
        for (int i = 0; i < m; i++)
            edges[i] = new int[] {read(), read(), read()};
        System.out.println(kruskal(edges));
    }
}
