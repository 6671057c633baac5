import java.io.*;
import java.util.*;

public class Main {
    static int[][] board;
    static int tiles;

    // (top, left)부터의 정사각형을 덮습니다.
    // 그 안에서 (holeR, holeC) 한 칸만 이미 차 있습니다.
    static void cover(int top, int left, int size,
            int holeR, int holeC) {
        if (size == 1) return;
        int tile = ++tiles, half = size / 2;
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 2; j++) {
                int r = top + i * half;
                int c = left + j * half;
                if (r <= holeR && holeR < r + half
                        && c <= holeC && holeC < c + half) {
                    cover(r, c, half, holeR, holeC);
                    continue;
                }
                // 가운데 타일이 이 부분의 구멍이 됩니다.
                int midR = top + half - 1 + i;
                int midC = left + half - 1 + j;
                board[midR][midC] = tile;
                cover(r, c, half, midR, midC);
            }
        }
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
        int side = 1 << k;
        board = new int[side][side];
        // y는 아래에서부터, 행은 위에서부터 셉니다.
        board[side - y][x - 1] = -1;
        cover(0, 0, side, side - y, x - 1);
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
