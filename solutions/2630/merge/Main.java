import java.io.*;
import java.util.*;

public class Main {
    static final int MIXED = 2;
    static int[][] paper;
    // 흰색, 파란색, 섞임
    static int[] pieces = new int[3];

    // 맡은 영역의 색을 돌려줍니다.
    static int merge(int a, int b, int n) {
        if (n == 1) return paper[a][b];
        int h = n / 2;
        int[] got = new int[4];
        got[0] = merge(a, b, h); // 왼쪽 위
        got[1] = merge(a, b + h, h); // 오른쪽 위
        got[2] = merge(a + h, b, h); // 왼쪽 아래
        got[3] = merge(a + h, b + h, h); // 오른쪽 아래
        if (got[0] == got[1] && got[1] == got[2]
                && got[2] == got[3])
            return got[0];
        for (int color : got)
            pieces[color]++; // 조각은 부모가 셉니다.
        return MIXED;
    }

    static void countPieces(int n) {
        // 종이 전체에는 세어 줄 부모가 없습니다.
        pieces[merge(0, 0, n)]++;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        paper = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line =
                    new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                String word = line.nextToken();
                paper[r][c] = Integer.parseInt(word);
            }
        }
        countPieces(n);
        System.out.println(pieces[0]);
        System.out.println(pieces[1]);
    }
}
