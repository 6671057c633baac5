import java.io.*;

public class Main {
    static long longestPiece(int need, int[] cables) {
        // lo는 충분, hi는 부족. hi는 int를 넘습니다.
        long lo = 1, hi = 1L << 31;
        while (lo + 1 < hi) {
            long mid = (lo + hi) / 2, pieces = 0;
            for (int cable : cables) pieces += cable / mid;
            if (pieces >= need)
                lo = mid;
            else
                hi = mid;
        }
        return lo;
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
        int k = readInt(), need = readInt();
        int[] cables = new int[k];
        for (int i = 0; i < k; i++) cables[i] = readInt();
        System.out.println(longestPiece(need, cables));
    }
}
