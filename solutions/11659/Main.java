import java.io.*;

public class Main {
    static int[] prefixSums(int[] a) {
        int[] p = new int[a.length];
        for (int i = 1; i < a.length; i++)
            p[i] = p[i - 1] + a[i];
        return p;
    }

    static int rangeSum(int[] p, int i, int j) {
        return p[j] - p[i - 1];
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
        int[] a = new int[n + 1];
        for (int i = 1; i <= n; i++) a[i] = read();
        int[] p = prefixSums(a);
        StringBuilder out = new StringBuilder();
        while (m-- > 0) {
            int i = read(), j = read();
            out.append(rangeSum(p, i, j)).append('\n');
        }
        System.out.print(out);
    }
}
