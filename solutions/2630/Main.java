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

    // 맡은 영역에서 나오는 조각을 모두 셉니다.
    static void f(int a, int b, int n) {
        if (isUniform(a, b, n)) {
            // 한 색이면 조각 하나
            pieces[paper[a][b]]++;
            return;
        }
        int half = n / 2;
        f(a, b, half); // 왼쪽 위
        f(a + half, b, half); // 왼쪽 아래
        f(a, b + half, half); // 오른쪽 위
        f(a + half, b + half, half); // 오른쪽 아래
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
        f(0, 0, n);
        System.out.println(pieces[0]);
        System.out.println(pieces[1]);
    }
}
