import java.io.*;
import java.util.*;

public class Main {
    // 원판 n개를 옮기는 과정의 k번째 이동입니다.
    static String find(int n, long k,
            int from, int via, int to) {
        // 가장 큰 원판의 차례. 1이 아니라 1L입니다.
        long middle = 1L << (n - 1);
        if (k < middle) {
            return find(n - 1, k, from, to, via);
        }
        if (k > middle) {
            return find(n - 1, k - middle, via, from, to);
        }
        return from + " " + to;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        long k = Long.parseLong(line.nextToken());
        System.out.println(find(n, k, 1, 2, 3));
    }
}
