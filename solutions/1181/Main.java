import java.io.*;
import java.util.*;

public class Main {
    static List<String> sortWords(Set<String> words) {
        List<String> sorted = new ArrayList<>(words);
        sorted.sort((a, b) -> {
            if (a.length() != b.length())
                return a.length() - b.length();
            return a.compareTo(b);
        });
        return sorted;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        // 중복을 먼저 없애야 정렬한 순서가 남습니다
        Set<String> words = new HashSet<>();
        while (n-- > 0) words.add(in.readLine());
        List<String> sorted = sortWords(words);
        System.out.println(String.join("\n", sorted));
    }
}
