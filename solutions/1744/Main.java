import java.util.*;

public class Main {
    // 앞에서부터 둘씩 곱하고, 남은 하나는 그대로 더합니다
    static int inPairs(List<Integer> values) {
        int n = values.size(), total = 0;
        for (int i = 0; i + 1 < n; i += 2)
            total += values.get(i) * values.get(i + 1);
        if (n % 2 == 1) total += values.get(n - 1);
        return total;
    }

    static int largestSum(int[] values) {
        Arrays.sort(values);
        List<Integer> low = new ArrayList<>();
        List<Integer> high = new ArrayList<>();
        int ones = 0;
        for (int x : values) {
            if (x <= 0) low.add(x);
            else if (x >= 2) high.add(x);
            else ones++;
        }
        Collections.reverse(high);
        return inPairs(low) + ones + inPairs(high);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] values = new int[in.nextInt()];
        for (int i = 0; i < values.length; i++)
            values[i] = in.nextInt();
        System.out.println(largestSum(values));
    }
}
