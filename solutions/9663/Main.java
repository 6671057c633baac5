import java.util.*;

public class Main {
    static int full;

    static int place(int cols, int left, int right) {
        // 모든 열이 찼습니다
        if (cols == full) return 1;
        int ways = 0;
        // 놓을 수 있는 칸을 한 번에 구합니다
        int free = full & ~(cols | left | right);
        while (free != 0) {
            // 가장 낮은 비트에 놓습니다
            int bit = free & -free;
            free -= bit;
            ways += place(cols | bit, (left | bit) << 1,
                    (right | bit) >> 1);
        }
        return ways;
    }

    static int queens(int n) {
        int total = 0;
        // 첫 행은 절반만 놓아 봅니다
        for (int col = 0; col < (n + 1) / 2; col++) {
            int bit = 1 << col;
            int ways = place(bit, bit << 1, bit >> 1);
            // 가운데 열이 아니면 거울상도 셉니다
            total += 2 * col + 1 == n ? ways : 2 * ways;
        }
        return total;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        full = (1 << n) - 1;
        System.out.println(queens(n));
    }
}
