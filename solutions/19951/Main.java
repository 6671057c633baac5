import java.io.*;

public class Main {
    static int[] height;

    static void applyOrders(int n, int[][] orders) {
        int[] diff = new int[n + 2];
        for (int[] order : orders) {
            int a = order[0], b = order[1], k = order[2];
            diff[a] += k; // 양 끝에만 적기
            diff[b + 1] -= k;
        }
        int added = 0;
        for (int i = 1; i <= n; i++) {
            added += diff[i]; // 누적하기
            height[i] += added;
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
        height = new int[n + 1];
        for (int i = 1; i <= n; i++) height[i] = read();
        int[][] orders = new int[m][];
        for (int i = 0; i < m; i++)
            orders[i] = new int[] {read(), read(), read()};
        applyOrders(n, orders);
        StringBuilder out = new StringBuilder();
        for (int i = 1; i <= n; i++) {
            out.append(height[i]);
            out.append(i < n ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
