import java.io.*;
import java.util.*;

public class Main {
    static boolean isPrefixFree(String[] numbers) {
        Arrays.sort(numbers);
        for (int i = 1; i < numbers.length; i++)
            if (numbers[i].startsWith(numbers[i - 1]))
                return false;
        return true;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int t = Integer.parseInt(in.readLine());
        while (t-- > 0) {
            int n = Integer.parseInt(in.readLine());
            String[] numbers = new String[n];
            for (int i = 0; i < n; i++)
                numbers[i] = in.readLine();
            boolean isFree = isPrefixFree(numbers);
            System.out.println(isFree ? "YES" : "NO");
        }
    }
}
