import java.io.*;
import java.util.Arrays;

public class Main {
    // 간격이 gap 이상이 되게 왼쪽부터 놓은 공유기의 수
    static int placed(int[] houses, int gap) {
        int count = 1, last = houses[0];
        for (int house : houses)
            if (house - last >= gap) {
                count++;
                last = house;
            }
        return count;
    }

    static int widestGap(int need, int[] houses) {
        Arrays.sort(houses);
        // lo는 가능, hi는 불가능
        int lo = 1;
        int hi = houses[houses.length - 1] - houses[0] + 1;
        while (lo + 1 < hi) {
            int mid = (lo + hi) / 2;
            if (placed(houses, mid) >= need)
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
        int n = readInt(), need = readInt();
        int[] houses = new int[n];
        for (int i = 0; i < n; i++) houses[i] = readInt();
        System.out.println(widestGap(need, houses));
    }
}
