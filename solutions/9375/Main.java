import java.util.*;

public class Main {
    static int countOutfits(String[] kinds) {
        Map<String, Integer> counts = new HashMap<>();
        for (String kind : kinds)
            counts.merge(kind, 1, Integer::sum);
        int ways = 1;
        // 입지 않는 것도 한 가지입니다
        for (int count : counts.values()) ways *= count + 1;
        return ways - 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            String[] kinds = new String[in.nextInt()];
            for (int i = 0; i < kinds.length; i++) {
                in.next();
                kinds[i] = in.next();
            }
            System.out.println(countOutfits(kinds));
        }
    }
}
