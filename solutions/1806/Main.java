import java.io.*;

public class Main {
    static int shortest(int[] a, int s) {
        int n = a.length;
        int best = n + 1, total = 0, left = 0;
        for (int right = 0; right < n; right++) {
            total += a[right]; // 늘리기
            while (total >= s) {
                best = Math.min(best, right - left + 1);
                total -= a[left]; // 줄이기
                left++;
            }
        }
        return best <= n ? best : 0;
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
        int n = read(), s = read();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = read();
        System.out.println(shortest(a, s));
    }
}
