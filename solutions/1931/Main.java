import java.io.*;
import java.util.*;

public class Main {
    static int mostMeetings(int[][] meetings) {
        // 끝이 이른 순, 같으면 시작이 이른 순
        Arrays.sort(meetings, (a, b) -> {
            if (a[1] == b[1])
                return Integer.compare(a[0], b[0]);
            return Integer.compare(a[1], b[1]);
        });
        int count = 0, free = 0;
        for (int[] meeting : meetings) {
            int start = meeting[0], end = meeting[1];
            if (start >= free) { // 겹치는지 확인
                count++;
                free = end; // 고르기
            }
        }
        return count; // 답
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
        int[][] meetings = new int[read()][];
        for (int i = 0; i < meetings.length; i++)
            meetings[i] = new int[] {read(), read()};
        System.out.println(mostMeetings(meetings));
    }
}
