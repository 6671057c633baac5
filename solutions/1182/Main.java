import java.util.*;

public class Main {
    static int n, s;
    static int[] values = new int[20];

    // i번째 수부터 정해서 합을 s로 만드는 방법의 수
    static int count(int i, int total) {
        if (i == n) return total == s ? 1 : 0;
        int taken = count(i + 1, total + values[i]);
        return taken + count(i + 1, total);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        s = in.nextInt();
        for (int i = 0; i < n; i++)
            values[i] = in.nextInt();
        int ways = count(0, 0);
        // 아무것도 고르지 않은 경우를 뺍니다
        if (s == 0) ways--;
        System.out.println(ways);
    }
}
