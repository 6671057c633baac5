import java.util.*;

public class Main {
    static final int LAST = 100_000;

    static int bfs(int n, int k) {
        int[] dist = new int[LAST + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[n] = 0;
        queue.add(n);
        while (dist[k] == -1) {
            int x = queue.poll();
            // 간선은 저장하지 않고 그때그때 만듭니다
            for (int to : new int[] {x - 1, x + 1, 2 * x}) {
                if (to < 0 || to > LAST) continue;
                if (dist[to] != -1) continue;
                dist[to] = dist[x] + 1;
                queue.add(to);
            }
        }
        return dist[k];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(bfs(in.nextInt(), in.nextInt()));
    }
}
