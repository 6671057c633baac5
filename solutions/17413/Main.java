import java.io.*;

public class Main {
    static String flipWords(String text) {
        StringBuilder out = new StringBuilder();
        StringBuilder word = new StringBuilder();
        boolean inTag = false;
        for (char ch : text.toCharArray()) {
            if (inTag) {
                out.append(ch); // 태그 안
                inTag = ch != '>';
            } else if (ch == '<' || ch == ' ') {
                out.append(word.reverse()); // 단어의 끝
                word.setLength(0);
                out.append(ch);
                inTag = ch == '<';
            } else {
                word.append(ch); // 단어의 글자
            }
        }
        out.append(word.reverse()); // 입력의 끝
        return out.toString();
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        System.out.println(flipWords(in.readLine()));
    }
}
