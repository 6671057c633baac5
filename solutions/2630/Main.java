import java.io.*;
import java.util.*;

public class Main {
    static int[][] paper;
    static int[] pieces = new int[2]; // 흰색, 파란색

    static boolean isUniform(int top, int left, int size) {
        for (int r = top; r < top + size; r++)
            for (int c = left; c < left + size; c++)
                if (paper[r][c] != paper[top][left])
                    return false;
        return true;
    }

    // (top, left)에서 시작하는 정사각형의 조각을 셉니다.
    static void cut(int top, int left, int size) {
        if (isUniform(top, left, size)) {
            pieces[paper[top][left]]++;
            return;
        }
        int half = size / 2;
        cut(top, left, half);
        cut(top, left + half, half);
        cut(top + half, left, half);
        cut(top + half, left + half, half);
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
        cut(0, 0, n);
        System.out.println(pieces[0]);
        System.out.println(pieces[1]);
    }
}
