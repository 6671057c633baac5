// The first word of the input picks a behaviour.
import java.io.*;
import java.util.*;

class Main {
    static final int ROOM = 100001;
    static int[] dp = new int[ROOM];
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));

    record Point(int x, int y) {}

    static void knapsack(int weight, int value, int limit) {
        for (int j = weight; j <= limit; j++)
            dp[j] = Math.max(dp[j], dp[j - weight] + value);
        out.println(dp[limit]);
    }

    static void bfs(int n) {
        int[][] dist = new int[n][n];
        Queue<Point> q = new ArrayDeque<>();
        q.add(new Point(0, 0));
        dist[0][0] = 1;
        int[] dr = {1, 0, 0}, dc = {0, 1, -1};
        while (!q.isEmpty()) {
            Point at = q.poll();
            for (int d = 0; d < 3; d++) {
                int nr = at.x() + dr[d], nc = at.y() + dc[d];
                if (nr < n && nc < n && dist[nr][nc] == 0) {
                    dist[nr][nc] = dist[at.x][at.y] + 1;
                    q.add(new Point(nr, nc));
                }
            }
        }
        out.println(dist[n - 1][n - 1]);
    }

    static void search(int x) {
        List<Integer> a = List.of(1, 3, 5, 7);
        int lo = 0, hi = 3;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (a.get(mid) < x) lo = mid;
            else hi = mid;
        }
        out.println(lo);
    }

    static int fib(int n) {
        if (n < 2) return n;
        return fib(n - 1) + fib(n - 2);
    }

    static long ways(int n, Map<Integer, Long> known) {
        if (n < 2) return n;
        if (known.containsKey(n)) return known.get(n);
        known.put(n, ways(n - 1, known) + ways(n - 2, known));
        return known.get(n);
    }

    static int fall(int n) { return fall(n - 1) + 1; }

    static void containers() {
        Stack<Integer> pile = new Stack<>();
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> a - b);
        Set<Integer> seen = new TreeSet<>();
        Map<Integer, Long> ages = new HashMap<>();
        LinkedList<Integer> chain = new LinkedList<>();
        for (int x : new int[] {5, 2, 8}) {
            pile.push(x);
            heap.add(x);
            seen.add(x);
            chain.addFirst(x);
            ages.put(x, x * 10L);
        }
        pile.pop();
        String word = "<b>";
        long big = 1L << 62;
        double half = 0.5;
        Point point = new Point(1, 2);
        out.println(word.length() + " " + (big > half) + point.x);
    }

    static void count(int n) {
        int total = 0;
        for (int i = 0; i < n; i++)
            total += i % 7;
        out.println(total);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String mode = in.next();
        int size = in.nextInt();
        switch (mode) {
            case "knapsack" -> knapsack(2, 3, size);
            case "bfs" -> bfs(size);
            case "search" -> search(size);
            case "fib" -> out.println(fib(size));
            case "memo" -> out.println(ways(size, new HashMap<>()));
            case "fall" -> out.println(fall(size));
            case "containers" -> containers();
            case "count" -> count(size);
            default -> out.println(6 / size);
        }
        out.flush();
    }
}
