import java.io.*;
import java.util.*;

public class Main {
    static int n, best;

    // 모든 행을 왼쪽으로 민 판입니다.
    static int[][] slide(int[][] board) {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            int size = 0;
            // 방금 합친 타일은 또 합치지 않습니다.
            boolean canMerge = false;
            for (int c = 0; c < n; c++) {
                int tile = board[r][c];
                if (tile == 0) continue;
                if (canMerge && next[r][size - 1] == tile) {
                    next[r][size - 1] *= 2;
                    canMerge = false;
                } else {
                    next[r][size++] = tile;
                    canMerge = true;
                }
            }
        }
        return next;
    }

    // 시계 방향으로 90도 돌린 판입니다.
    static int[][] rotate(int[][] board) {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                next[c][n - 1 - r] = board[r][c];
        return next;
    }

    // best를 넘으려면 2 * best를 만들어야 합니다.
    // 타일은 한 번에 두 배까지만 커지므로, 너무 작은
    // 타일을 뺀 합이 그에 못 미치면 가망이 없습니다.
    static boolean canImprove(int[][] board, int left) {
        int goal = 2 * best, sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] << left >= goal)
                    sum += board[r][c];
        return sum >= goal;
    }

    static void search(int[][] board, int left) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                best = Math.max(best, board[r][c]);
        if (left == 0 || !canImprove(board, left)) return;
        // 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
        // 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
        for (int turn = 0; turn < 4; turn++) {
            int[][] next = slide(board);
            // 아무것도 바꾸지 않는 이동은 건너뜁니다.
            if (!Arrays.deepEquals(next, board))
                search(next, left - 1);
            board = rotate(board);
        }
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line =
                    new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                String word = line.nextToken();
                board[r][c] = Integer.parseInt(word);
            }
        }
        search(board, 10);
        System.out.println(best);
    }
}
