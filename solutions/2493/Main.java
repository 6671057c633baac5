import java.io.*;
import java.util.*;

public class Main {
    static int[] receivers(int[] height) {
        int[] answer = new int[height.length];
        // 가려지지 않은 탑
        Deque<Integer> stack = new ArrayDeque<>();
        for (int i = 0; i < height.length; i++) {
            while (!stack.isEmpty()
                    && height[stack.peek()] < height[i])
                stack.pop(); // 가려진 탑 꺼내기
            if (!stack.isEmpty()) // 맨 위가 답
                answer[i] = stack.peek() + 1;
            stack.push(i); // 넣기
        }
        return answer;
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
        int[] height = new int[read()];
        for (int i = 0; i < height.length; i++)
            height[i] = read();
        StringBuilder out = new StringBuilder();
        for (int tower : receivers(height))
            out.append(tower).append(' ');
        System.out.println(out);
    }
}
