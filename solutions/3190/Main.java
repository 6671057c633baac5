import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int EMPTY = 0, APPLE = 1, BODY = 2;

    static int play(int n, int[][] board, int[] turns) {
        int r = 0, c = 0, d = 1;
        Queue<int[]> body = new ArrayDeque<>();
        body.add(new int[] {0, 0});
        board[0][0] = BODY;
        for (int second = 1; ; second++) {
            r += DR[d];
            c += DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n)
                return second; // 벽에 충돌
            if (board[r][c] == BODY)
                return second; // 몸에 충돌
            if (board[r][c] != APPLE) {
                int[] tail = body.poll(); // 꼬리 치우기
                board[tail[0]][tail[1]] = EMPTY;
            }
            body.add(new int[] {r, c}); // 머리 놓기
            board[r][c] = BODY;
            d = (d + turns[second]) % 4; // 회전
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n][n];
        for (int k = in.nextInt(); k > 0; k--) {
            int r = in.nextInt(), c = in.nextInt();
            board[r - 1][c - 1] = APPLE;
        }
        // 마지막 회전 뒤에도 최대 100초를 더 갑니다
        int[] turns = new int[10101];
        for (int l = in.nextInt(); l > 0; l--) {
            int second = in.nextInt();
            turns[second] = in.next().equals("L") ? 3 : 1;
        }
        System.out.println(play(n, board, turns));
    }
}
