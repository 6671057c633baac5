import java.io.*;
import java.util.*;

public class Main {
    static List<String> commonNames(
            List<String> first, List<String> second) {
        Set<String> unheard = new HashSet<>(first);
        List<String> common = new ArrayList<>();
        for (String name : second)
            if (unheard.contains(name)) common.add(name);
        Collections.sort(common);
        return common;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] sizes = in.readLine().split(" ");
        int n = Integer.parseInt(sizes[0]);
        int m = Integer.parseInt(sizes[1]);
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        while (n-- > 0) first.add(in.readLine());
        while (m-- > 0) second.add(in.readLine());
        List<String> common = commonNames(first, second);
        System.out.println(common.size());
        System.out.println(String.join("\n", common));
    }
}
