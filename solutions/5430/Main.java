import java.io.*;
import java.util.*;

public class Main {
    static String run(String p, Deque<String> values) {
        // 실제로 뒤집지 않고, 어느 쪽이 앞인지만 기억합니다
        boolean flipped = false;
        for (char command : p.toCharArray()) {
            if (command == 'R') flipped = !flipped;
            else if (values.isEmpty()) return "error";
            else if (flipped) values.pollLast();
            else values.pollFirst();
        }
        List<String> left = new ArrayList<>(values);
        if (flipped) Collections.reverse(left);
        return "[" + String.join(",", left) + "]";
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int t = Integer.parseInt(in.readLine());
        while (t-- > 0) {
            String p = in.readLine();
            in.readLine();
            // 괄호와 쉼표를 모두 구분자로 씁니다
            StringTokenizer line = new StringTokenizer(
                    in.readLine(), "[],");
            Deque<String> values = new ArrayDeque<>();
            while (line.hasMoreTokens())
                values.add(line.nextToken());
            System.out.println(run(p, values));
        }
    }
}
