// Tries all 4^10 plays, with no pruning.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int n, best;
    static int[][] boards, ways;

    static void search(int depth) {
        int[] board = boards[depth];
        if (depth == 10) {
            for (int tile : board) best = Math.max(best, tile);
            return;
        }
        for (int[] way : ways) {
            int[] next = boards[depth + 1];
            Arrays.fill(next, 0);
            for (int line = 0, along = way[2]; line < n; line++) {
                int start = way[0] + line * way[1], to = start;
                for (int i = 0; i < n; i++) {
                    int tile = board[start + i * along];
                    if (tile == 0) continue;
                    if (next[to] != 0 && next[to] != tile) to += along;
                    next[to] += tile;
                    if (next[to] != tile) to += along;
                }
            }
            search(depth + 1);
        }
    }

    public static void main(String[] args) throws IOException {
        n = read();
        // For each direction: the first cell, the step between lines, and the step along one.
        ways = new int[][] {{0, n, 1}, {n - 1, n, -1}, {0, 1, n}, {n * n - n, 1, -n}};
        boards = new int[11][n * n];
        for (int i = 0; i < n * n; i++) boards[0][i] = read();
        search(0);
        System.out.println(best);
    }
}
