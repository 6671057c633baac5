import java.util.*;

public class Main {
    static final int HOUSE = 1, SHOP = 2;
    static final int INF = 1_000_000_000;
    static int m;
    static List<int[]> houses = new ArrayList<>();
    static List<int[]> shops = new ArrayList<>();
    static List<int[]> kept = new ArrayList<>();

    static int totalDistance() {
        int total = 0;
        for (int[] house : houses) {
            int nearest = INF;
            for (int[] shop : kept) {
                int distance = Math.abs(house[0] - shop[0])
                        + Math.abs(house[1] - shop[1]);
                nearest = Math.min(nearest, distance);
            }
            total += nearest;
        }
        return total;
    }

    static int choose(int start) {
        if (kept.size() == m) return totalDistance();
        int best = INF;
        // 앞에서 고른 것보다 뒤에 있는 치킨집만 고릅니다
        for (int i = start; i < shops.size(); i++) {
            kept.add(shops.get(i));
            best = Math.min(best, choose(i + 1));
            kept.remove(kept.size() - 1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        m = in.nextInt();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int cell = in.nextInt();
                int[] at = {r, c};
                if (cell == HOUSE) houses.add(at);
                if (cell == SHOP) shops.add(at);
            }
        System.out.println(choose(0));
    }
}
