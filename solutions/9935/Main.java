import java.io.*;

public class Main {
    static String explode(String text, String bomb) {
        StringBuilder stack = new StringBuilder();
        int m = bomb.length();
        for (char letter : text.toCharArray()) {
            stack.append(letter); // 넣기
            int from = stack.length() - m;
            if (from >= 0 && letter == bomb.charAt(m - 1)
                    && stack.indexOf(bomb, from) == from)
                stack.setLength(from); // 폭발
        }
        return stack.toString(); // 답
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String text = in.readLine(), bomb = in.readLine();
        String rest = explode(text, bomb);
        System.out.println(rest.isEmpty() ? "FRULA" : rest);
    }
}
