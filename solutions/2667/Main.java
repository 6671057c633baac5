import java.util.*;

public class Main {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int n;
    static char[][] houses = new char[25][];
    static boolean[][] visited = new boolean[25][25];

    // (r, c)에서 새로 방문한 집의 수를 돌려줍니다.
    static int dfs(int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= n) return 0;
        if (houses[r][c] == '0' || visited[r][c]) return 0;
        visited[r][c] = true;
        int size = 1;
        for (int d = 0; d < 4; d++)
            size += dfs(r + DR[d], c + DC[d]);
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int r = 0; r < n; r++)
            houses[r] = in.next().toCharArray();
        List<Integer> sizes = new ArrayList<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int size = dfs(r, c);
                if (size > 0) sizes.add(size);
            }
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
