import java.io.*;
import java.util.Arrays;

public class Main {
    static long wood(int[] trees, int cut) {
        long total = 0;
        for (int h : trees) total += Math.max(h - cut, 0);
        return total;
    }

    static int highestCut(int need, int[] trees) {
        // lo는 충분, hi는 부족
        int lo = 0;
        int hi = Arrays.stream(trees).max().getAsInt();
        while (lo + 1 < hi) {
            int mid = (lo + hi) / 2; // 가운데 보기
            if (wood(trees, mid) >= need)
                lo = mid; // mid까지는 충분
            else
                hi = mid; // mid부터는 부족
        }
        return lo; // 충분한 마지막 높이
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
        int n = readInt(), need = readInt();
        int[] trees = new int[n];
        for (int i = 0; i < n; i++) trees[i] = readInt();
        System.out.println(highestCut(need, trees));
    }
}
