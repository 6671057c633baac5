import java.io.*;
import java.util.*;

public class Main {
    static String answer(String[] names, String[] queries) {
        Map<String, Integer> numbers = new HashMap<>();
        for (int i = 0; i < names.length; i++)
            numbers.put(names[i], i + 1);
        StringBuilder out = new StringBuilder();
        for (String q : queries) {
            if (Character.isDigit(q.charAt(0)))
                out.append(names[Integer.parseInt(q) - 1]);
            else
                out.append(numbers.get(q));
            out.append('\n');
        }
        return out.toString();
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int m = Integer.parseInt(first[1]);
        String[] names = new String[n];
        String[] queries = new String[m];
        for (int i = 0; i < n; i++)
            names[i] = in.readLine();
        for (int i = 0; i < m; i++)
            queries[i] = in.readLine();
        System.out.print(answer(names, queries));
    }
}
