import java.io.*;
import java.math.BigInteger;

public class Main {
    // 100만 줄을 하나씩 출력하면 느려서 모아 둡니다.
    static StringBuilder out = new StringBuilder();

    // 원판 n개를 from에서 to로 옮깁니다.
    static void hanoi(int n, int from, int via, int to) {
        if (n == 0) return;
        hanoi(n - 1, from, to, via);
        out.append(from).append(' ');
        out.append(to).append('\n');
        hanoi(n - 1, via, from, to);
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        // 2^100은 long에도 들어가지 않습니다.
        BigInteger count = BigInteger.ONE.shiftLeft(n)
                .subtract(BigInteger.ONE);
        out.append(count).append('\n');
        if (n <= 20) hanoi(n, 1, 2, 3);
        System.out.print(out);
    }
}
