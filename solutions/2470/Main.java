import java.io.*;
import java.util.*;

public class Main {
    static int[] nearestPair(int[] a) {
        Arrays.sort(a);
        int left = 0, right = a.length - 1;
        int low = a[left], high = a[right];
        while (left < right) {
            int total = a[left] + a[right];
            if (Math.abs(total) < Math.abs(low + high)) {
                low = a[left];
                high = a[right];
            }
            if (total < 0) left++;
            else right--;
        }
        return new int[] {low, high};
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int[] a = new int[read()];
        for (int i = 0; i < a.length; i++) a[i] = read();
        int[] pair = nearestPair(a);
        System.out.println(pair[0] + " " + pair[1]);
    }
}
