import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] memo = new int[in.nextInt() + 1][in.nextInt() + 1];
        Arrays.fill(memo, -1); // fault: ArrayStoreException
        System.out.println(memo[0][0]);
    }
}
