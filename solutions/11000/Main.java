import java.io.*;
import java.util.*;

public class Main {
    static int fewestRooms(int[][] classes) {
        // 시작이 이른 순
        Arrays.sort(classes,
                (a, b) -> Integer.compare(a[0], b[0]));
        // 강의실마다 비는 시각
        PriorityQueue<Integer> ends = new PriorityQueue<>();
        for (int[] c : classes) {
            int start = c[0], end = c[1];
            // 루트만 확인
            if (!ends.isEmpty() && ends.peek() <= start)
                ends.poll();
            ends.add(end); // 배정
        }
        return ends.size(); // 답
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
        int[][] classes = new int[read()][];
        for (int i = 0; i < classes.length; i++)
            classes[i] = new int[] {read(), read()};
        System.out.println(fewestRooms(classes));
    }
}
