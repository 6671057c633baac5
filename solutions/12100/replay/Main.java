import java.io.*;
import java.util.*;

public class Main {
    static final int MOVES = 5;
    static int n, best;
    static int[][] start;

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

    static void playGame(List<Integer> v) {
        int[][] board = start;
        for (int dir : v)
            // 처음 판에서부터 차례로 밉니다.
            board = changeMap(board, dir);
        for (int r = 0; r < n; r++)
            for (int tile : board[r])
                best = Math.max(best, tile);
    }

    // v는 지금까지 고른 방향의 목록입니다.
    static void BT(List<Integer> v) {
        if (v.size() == MOVES) {
            playGame(v);
            return;
        }
        for (int dir = 0; dir < 4; dir++) {
            v.add(dir);
            BT(v); // 하나 붙이고 내려갑니다.
            v.remove(v.size() - 1);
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
        BT(new ArrayList<>());
        System.out.println(best);
    }
}
