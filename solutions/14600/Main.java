import java.io.*;
import java.util.*;

public class Main {
    static int[][] board;
    static int side;

    // 첫 빈칸을 덮는 타일의 나머지 두 칸: {행, 열, 행, 열}
    static final int[][] SHAPES = {
        {0, 1, 1, 0}, {0, 1, 1, 1},
        {1, 0, 1, 1}, {1, 0, 1, -1},
    };

    static boolean isEmpty(int r, int c) {
        return r < side && 0 <= c && c < side
            && board[r][c] == 0;
    }

    // cell번 칸부터 끝까지 덮을 수 있으면 true입니다.
    static boolean cover(int cell, int tile) {
        if (cell == side * side) return true;
        int r = cell / side, c = cell % side;
        if (!isEmpty(r, c)) return cover(cell + 1, tile);
        for (int[] s : SHAPES) {
            int r1 = r + s[0], c1 = c + s[1];
            int r2 = r + s[2], c2 = c + s[3];
            if (!isEmpty(r1, c1) || !isEmpty(r2, c2))
                continue;
            board[r][c] = tile;
            board[r1][c1] = board[r2][c2] = tile;
            if (cover(cell + 1, tile + 1)) return true;
            // 막혔으니 타일을 걷어 냅니다.
            board[r][c] = 0;
            board[r1][c1] = board[r2][c2] = 0;
        }
        return false;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int k = Integer.parseInt(in.readLine().trim());
        StringTokenizer line =
                new StringTokenizer(in.readLine());
        int x = Integer.parseInt(line.nextToken());
        int y = Integer.parseInt(line.nextToken());
        side = 1 << k;
        board = new int[side][side];
        // y는 아래에서부터, 행은 위에서부터 셉니다.
        board[side - y][x - 1] = -1;
        cover(0, 1);
        StringBuilder out = new StringBuilder();
        for (int[] row : board) {
            for (int c = 0; c < side; c++) {
                out.append(row[c]);
                out.append(c + 1 < side ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
