// Takes from the front of a list, which moves all the rest.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = read(), n = read(), last = 1;
        int[] box = new int[n * m];
        List<Integer> queue = new ArrayList<>();
        for (int i = 0; i < n * m; i++)
            if ((box[i] = read()) == 1) queue.add(i);
        while (!queue.isEmpty()) {
            int at = queue.remove(0);
            last = box[at];
            for (int to : new int[] {at - m, at + m, at % m > 0 ? at - 1 : -1, at % m < m - 1 ? at + 1 : -1})
                if (0 <= to && to < n * m && box[to] == 0) {
                    box[to] = last + 1;
                    queue.add(to);
                }
        }
        for (int cell : box)
            if (cell == 0) last = 0;
        System.out.println(last - 1);
    }
}
