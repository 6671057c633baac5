// Looks through the whole list for each query.
import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int find(int[] a, int x) {
        for (int value : a)
            if (value == x) return 1;
        return 0;
    }

    public static void main(String[] args) throws IOException {
        int[] a = new int[read()];
        for (int i = 0; i < a.length; i++) a[i] = read();
        StringBuilder out = new StringBuilder();
        for (int m = read(); m > 0; m--) out.append(find(a, read())).append("\n");
        System.out.print(out);
    }
}
