import java.io.*;

public class Main {
    static int[][] p;

    static void prefixSums(int[][] a, int n) {
        p = new int[n + 1][n + 1];
        for (int x = 1; x <= n; x++) {
            int rowSum = 0;
            for (int y = 1; y <= n; y++) {
                rowSum += a[x][y];
                p[x][y] = p[x - 1][y] + rowSum;
            }
        }
    }

    static int rectangleSum(int x1, int y1,
            int x2, int y2) {
        int total = p[x2][y2];
        total -= p[x1 - 1][y2]; // 위쪽
        total -= p[x2][y1 - 1]; // 왼쪽
        total += p[x1 - 1][y1 - 1]; // 두 번 뺀 부분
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
        int[][] a = new int[n + 1][n + 1];
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++) a[x][y] = read();
        prefixSums(a, n);
        StringBuilder out = new StringBuilder();
        while (m-- > 0) {
            int x1 = read(), y1 = read();
            int x2 = read(), y2 = read();
            out.append(rectangleSum(x1, y1, x2, y2));
            out.append('\n');
        }
        System.out.print(out);
    }
}
