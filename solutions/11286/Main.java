import java.io.*;
import java.util.*;

public class Main {
    static int compare(int a, int b) {
        // 절댓값이 같으면 음수가 먼저 나옵니다
        if (Math.abs(a) == Math.abs(b))
            return Integer.compare(a, b);
        return Integer.compare(Math.abs(a), Math.abs(b));
    }

    static List<Integer> run(int[] commands) {
        PriorityQueue<Integer> heap =
                new PriorityQueue<>(Main::compare);
        List<Integer> popped = new ArrayList<>();
        for (int x : commands) {
            if (x != 0) heap.add(x);
            else if (heap.isEmpty()) popped.add(0);
            else popped.add(heap.poll());
        }
        return popped;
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
        int[] commands = new int[read()];
        for (int i = 0; i < commands.length; i++)
            commands[i] = read();
        StringBuilder out = new StringBuilder();
        for (int x : run(commands))
            out.append(x).append('\n');
        System.out.print(out);
    }
}
