import java.util.Scanner;

public class Main {
    static int visit(int n, int r, int c) {
        if (n == 0) return 0;
        int half = 1 << (n - 1);
        // 앞선 정사각형은 들어가지 않고 칸 수만 더합니다.
        int before = 2 * (r / half) + c / half;
        int inside = visit(n - 1, r % half, c % half);
        return before * half * half + inside;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int r = in.nextInt();
        int c = in.nextInt();
        System.out.println(visit(n, r, c));
    }
}
