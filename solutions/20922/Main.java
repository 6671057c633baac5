import java.io.*;

public class Main {
    static int longest(int[] a, int k) {
        int[] count = new int[100001];
        int best = 0, left = 0;
        for (int right = 0; right < a.length; right++) {
            count[a[right]]++;
            while (count[a[right]] > k) {
                count[a[left]]--;
                left++;
            }
            best = Math.max(best, right - left + 1);
        }
        return best;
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
        int n = read(), k = read();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = read();
        System.out.println(longest(a, k));
    }
}
