import java.io.*;
import java.util.*;

public class Main {
    static boolean isBalanced(String text) {
        Deque<Character> stack = new ArrayDeque<>();
        for (char bracket : text.toCharArray()) {
            if (bracket == '(') stack.push(bracket);
            else if (!stack.isEmpty()) stack.pop();
            else return false; // 닫을 괄호가 없습니다
        }
        return stack.isEmpty();
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int t = Integer.parseInt(in.readLine());
        while (t-- > 0) {
            boolean ok = isBalanced(in.readLine());
            System.out.println(ok ? "YES" : "NO");
        }
    }
}
