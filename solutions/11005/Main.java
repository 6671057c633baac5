import java.util.*;

public class Main {
    static final String SYMBOLS =
            "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    static String inBase(int n, int b) {
        String digits = "";
        while (n > 0) { // 남은 수 확인
            // 앞에 붙이기
            digits = SYMBOLS.charAt(n % b) + digits;
            n /= b;
        }
        return digits; // 답
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), b = in.nextInt();
        System.out.println(inBase(n, b));
    }
}
