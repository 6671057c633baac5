// Visits every cell until it meets the one asked for.
import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int r, c, visited;

    static void visit(int top, int left, int size) {
        if (size == 1) {
            if (top == r && left == c) {
                System.out.println(visited);
                System.exit(0);
            }
            visited++;
            return;
        }
        size /= 2;
        visit(top, left, size);
        visit(top, left + size, size);
        visit(top + size, left, size);
        visit(top + size, left + size, size);
    }

    public static void main(String[] args) throws IOException {
        int n = read();
        r = read();
        c = read();
        visit(0, 0, 1 << n);
    }
}
