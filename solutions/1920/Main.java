import java.io.*;
import java.util.Arrays;

public class Main {
    static int lowerBound(int[] a, int x) {
        int lo = -1, hi = a.length; // 양 끝은 배열 밖
        while (lo + 1 < hi) {
            int mid = (lo + hi) / 2; // 가운데 보기
            if (a[mid] < x)
                lo = mid; // mid까지는 x 미만
            else
                hi = mid; // mid부터는 x 이상
        }
        return hi; // x 이상인 첫 자리
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int n = readInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = readInt();
        Arrays.sort(a);
        StringBuilder out = new StringBuilder();
        for (int m = readInt(); m > 0; m--) {
            int x = readInt();
            int i = lowerBound(a, x);
            out.append(i < n && a[i] == x ? "1\n" : "0\n");
        }
        System.out.print(out);
    }
}
