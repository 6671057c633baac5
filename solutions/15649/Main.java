import java.util.*;

public class Main {
    static int n, m;
    static List<Integer> picked = new ArrayList<>();
    static boolean[] used = new boolean[9];
    static StringBuilder out = new StringBuilder();

    static void pick() {
        // 다 골랐으면 출력합니다
        if (picked.size() == m) {
            for (int number : picked)
                out.append(number).append(' ');
            out.append('\n');
            return;
        }
        for (int number = 1; number <= n; number++) {
            if (used[number]) continue;
            // 고릅니다
            used[number] = true;
            picked.add(number);
            // 나머지를 맡깁니다
            pick();
            // 되돌립니다
            picked.remove(picked.size() - 1);
            used[number] = false;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        pick();
        System.out.print(out);
    }
}
