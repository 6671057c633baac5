import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static int n, m;

    static List<int[]> cellsOf(int[][] board, int value) {
        List<int[]> cells = new ArrayList<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (board[r][c] == value)
                    cells.add(new int[] {r, c});
        return cells;
    }

    static int[][] copyOf(int[][] lab) {
        int[][] board = new int[n][];
        for (int r = 0; r < n; r++)
            board[r] = lab[r].clone();
        return board;
    }

    static void spread(int[][] board, List<int[]> viruses) {
        Queue<int[]> queue = new ArrayDeque<>(viruses);
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = at[0] + DR[d], nc = at[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                if (board[nr][nc] == EMPTY) {
                    board[nr][nc] = VIRUS;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
    }

    static int tryAll(int[][] lab) {
        List<int[]> empty = cellsOf(lab, EMPTY);
        List<int[]> viruses = cellsOf(lab, VIRUS);
        int count = empty.size(), best = 0;
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                for (int k = j + 1; k < count; k++) {
                    int[][] board = copyOf(lab);
                    for (int w : new int[] {i, j, k}) {
                        int[] at = empty.get(w);
                        // 고르기
                        board[at[0]][at[1]] = WALL;
                    }
                    spread(board, viruses); // 돌려 보기
                    int safe = cellsOf(board, EMPTY).size();
                    best = Math.max(best, safe); // 비교하기
                }
        return best; // 답
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int[][] lab = new int[n][m];
        for (int[] row : lab)
            for (int c = 0; c < m; c++)
                row[c] = in.nextInt();
        System.out.println(tryAll(lab));
    }
}
