import java.util.*;

public class Main {
    static int n;
    static int[] numbers = new int[11];
    static int[] counts = new int[4];
    static int largest = Integer.MIN_VALUE;
    static int smallest = Integer.MAX_VALUE;

    static int apply(int op, int a, int b) {
        if (op == 0) return a + b;
        if (op == 1) return a - b;
        if (op == 2) return a * b;
        return a / b;
    }

    // i번째 수 앞에 넣을 연산자를 고릅니다.
    static void insert(int i, int value) {
        if (i == n) {
            largest = Math.max(largest, value);
            smallest = Math.min(smallest, value);
            return;
        }
        for (int op = 0; op < 4; op++) {
            if (counts[op] == 0) continue;
            counts[op]--;
            insert(i + 1, apply(op, value, numbers[i]));
            counts[op]++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n; i++)
            numbers[i] = in.nextInt();
        for (int op = 0; op < 4; op++)
            counts[op] = in.nextInt();
        insert(1, numbers[0]);
        System.out.println(largest);
        System.out.println(smallest);
    }
}
