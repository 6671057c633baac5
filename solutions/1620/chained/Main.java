import java.io.*;
import java.util.*;

public class Main {
    static class Entry {
        String key;
        int number;
    }

    static final int SIZE = 200003;
    static List<List<Entry>> table = new ArrayList<>();

    static List<Entry> bucketOf(String name) {
        int h = 0;
        for (char letter : name.toCharArray())
            h = (h * 31 + letter) % SIZE; // 해시
        return table.get(h);
    }

    static int find(String name) {
        for (Entry entry : bucketOf(name))
            if (entry.key.equals(name)) // 키 비교
                return entry.number; // 찾음
        return -1; // 없음
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int m = Integer.parseInt(first[1]);
        for (int i = 0; i < SIZE; i++)
            table.add(new ArrayList<>());
        String[] names = new String[n];
        for (int i = 0; i < n; i++) {
            Entry entry = new Entry();
            entry.key = names[i] = in.readLine();
            entry.number = i + 1;
            bucketOf(entry.key).add(entry);
        }
        StringBuilder out = new StringBuilder();
        while (m-- > 0) {
            String q = in.readLine();
            if (Character.isDigit(q.charAt(0)))
                out.append(names[Integer.parseInt(q) - 1]);
            else
                out.append(find(q));
            out.append('\n');
        }
        System.out.print(out);
    }
}
