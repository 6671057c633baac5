import java.util.*;

public class Main {
    static int lis(int[] a) {
        List<Integer> tails = new ArrayList<>();
        for (int x : a) {
            // x 이상인 첫 자리
            int k = Collections.binarySearch(tails, x);
            if (k < 0) k = -k - 1; // 없으면 들어갈 자리
            if (k == tails.size())
                tails.add(x); // 길이 늘리기
            else
                tails.set(k, x); // 끝 값 낮추기
        }
        return tails.size();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] a = new int[in.nextInt()];
        for (int i = 0; i < a.length; i++)
            a[i] = in.nextInt();
        System.out.println(lis(a));
    }
}
