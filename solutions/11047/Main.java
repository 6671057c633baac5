import java.util.*;

public class Main {
    static int fewestCoins(int k, int[] coins) {
        int count = 0;
        // 큰 동전부터
        for (int i = coins.length - 1; i >= 0; i--) {
            count += k / coins[i];
            k %= coins[i];
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) coins[i] = in.nextInt();
        System.out.println(fewestCoins(k, coins));
    }
}
