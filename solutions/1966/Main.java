import java.io.*;
import java.util.*;

public class Main {
    static int printingTurn(int m, int[] priority) {
        int[] sorted = priority.clone();
        Arrays.sort(sorted);
        int n = priority.length, printed = 0;
        // 처음 자리
        Deque<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < n; i++) queue.add(i);
        while (true) {
            int job = queue.poll();
            if (priority[job] < sorted[n - 1 - printed]) {
                queue.add(job); // 뒤로 보내기
            } else {
                printed++; // 인쇄
                if (job == m) return printed; // 답
            }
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
        for (int t = read(); t > 0; t--) {
            int n = read(), m = read();
            int[] priority = new int[n];
            for (int i = 0; i < n; i++)
                priority[i] = read();
            System.out.println(printingTurn(m, priority));
        }
    }
}
