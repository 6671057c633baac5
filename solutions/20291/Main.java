import java.io.*;
import java.util.*;

public class Main {
    static String report(String[] files) {
        Map<String, Integer> counts = new HashMap<>();
        for (String name : files) {
            String key = name.split("\\.")[1]; // 키 만들기
            int count = counts.getOrDefault(key, 0);
            counts.put(key, count + 1); // 세기
        }
        List<String> keys = new ArrayList<>();
        keys.addAll(counts.keySet());
        Collections.sort(keys); // 정렬
        StringBuilder out = new StringBuilder();
        for (String key : keys) {
            out.append(key).append(' ');
            out.append(counts.get(key)).append('\n');
        }
        return out.toString();
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        String[] files = new String[n];
        for (int i = 0; i < n; i++)
            files[i] = in.readLine();
        System.out.print(report(files));
    }
}
