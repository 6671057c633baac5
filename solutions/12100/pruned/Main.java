import java.io.*;
import java.util.*;

public class Main {
    static int n, best;
    static int[][] start;
    static Map<String, Integer> seen = new HashMap<>();

    // 타일을 위로 당겨 빈칸을 없앱니다.
    static void shift(int[][] board) {
        for (int c = 0; c < n; c++) {
            int top = 0; // 다음 타일을 놓을 행
            for (int r = 0; r < n; r++) {
                int tile = board[r][c];
                if (tile == 0) continue;
                board[r][c] = 0;
                board[top++][c] = tile;
            }
        }
    }

    // 위에서부터 같은 이웃을 합칩니다.
    static void merge(int[][] board) {
        for (int r = 1; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r - 1][c] == board[r][c]) {
                    board[r - 1][c] *= 2;
                    board[r][c] = 0;
                }
    }

    // 시계 방향으로 90도씩 turns번 돌린 판입니다.
    static int[][] rotate(int[][] board, int turns) {
        for (int i = 0; i < turns; i++) {
            int[][] next = new int[n][n];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    next[r][c] = board[n - 1 - c][r];
            board = next;
        }
        return board;
    }

    // dir 방향으로 민 새 판입니다.
    static int[][] changeMap(int[][] board, int dir) {
        board = rotate(board, dir + 1); // 회전
        shift(board); // 밀기
        merge(board); // 합치기
        shift(board); // 다시 밀기
        return rotate(board, 3 - dir); // 되돌려 회전
    }

    // left번 더 밀어도 best를 넘을 수 없는가?
    static boolean hopeless(int[][] board, int left) {
        int goal = 2 * best, material = 0;
        for (int[] row : board)
            for (int tile : row)
                if (tile << left >= goal) material += tile;
        return material < goal;
    }

    static void search(int[][] board, int left) {
        for (int[] row : board)
            for (int tile : row)
                best = Math.max(best, tile);
        if (left == 0 || hopeless(board, left)) // 상한
            return;
        String key = Arrays.deepToString(board);
        if (seen.getOrDefault(key, 0) >= left) // 본 판 생략
            return;
        seen.put(key, left);
        for (int dir = 0; dir < 4; dir++) {
            int[][] moved = changeMap(board, dir);
            // 그대로인 이동 생략
            if (!Arrays.deepEquals(moved, board))
                search(moved, left - 1);
        }
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        start = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line =
                    new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                String word = line.nextToken();
                start[r][c] = Integer.parseInt(word);
            }
        }
        search(start, 5);
        System.out.println(best);
    }
}
