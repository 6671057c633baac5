import java.io.*;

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
        StringBuilder out = new StringBuilder();
        while (m-- > 0) {
            int kind = read(), a = read(), b = read();
            if (kind == 0) {
                unite(a, b);
            } else if (find(a) == find(b)) {
                out.append("YES\n");
            } else {
                out.append("NO\n");
            }
        }
        System.out.print(out);
    }
}
