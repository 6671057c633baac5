import java.io.*;
import java.util.*;

public class Main {
    static int leastTotal(int[] times) {
        Arrays.sort(times);
        int clock = 0, total = 0;
        for (int time : times) {
            clock += time; // 이 사람이 끝나는 시각
            total += clock;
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
        int[] times = new int[read()];
        for (int i = 0; i < times.length; i++)
            times[i] = read();
        System.out.println(leastTotal(times));
    }
}
