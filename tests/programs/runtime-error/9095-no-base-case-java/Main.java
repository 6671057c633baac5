import java.util.Scanner;

public class Main {
    static int ways(int n) { return n == 0 ? 1 : ways(n - 1) + ways(n - 2) + ways(n - 3); } // fault: 재귀

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) System.out.println(ways(in.nextInt()));
    }
}
