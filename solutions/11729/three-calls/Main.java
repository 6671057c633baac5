import java.io.*;

public class Main {
    // 100만 줄을 하나씩 출력하면 느려서 모아 둡니다.
    static StringBuilder out = new StringBuilder();

    static void move(int from, int to) {
        out.append(from).append(' ');
        out.append(to).append('\n');
    }

    // 원판 num개를 from에서 to로 옮깁니다.
    static void hanoi(int num, int from, int by, int to) {
        if (num == 1) {
            move(from, to); // 기저 조건
            return;
        }
        // ① 작은 탑을 보조 기둥으로
        hanoi(num - 1, from, to, by);
        // ② 맨 아래 원판을 도착 기둥으로
        hanoi(1, from, by, to);
        // ③ 작은 탑을 도착 기둥으로
        hanoi(num - 1, by, from, to);
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        out.append((1 << n) - 1).append('\n');
        hanoi(n, 1, 2, 3);
        System.out.print(out);
    }
}
