import java.io.*;

public class Main {
    static byte[][] paper;
    static int[] pieces = new int[3]; // -1, 0, 1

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
            pieces[paper[top][left] + 1]++;
            return;
        }
        int third = size / 3;
        for (int r = top; r < top + size; r += third)
            for (int c = left; c < left + size; c += third)
                cut(r, c, third);
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        // 수가 478만 개라서 Scanner로는 시간 초과입니다.
        StreamTokenizer numbers = new StreamTokenizer(in);
        numbers.nextToken();
        int n = (int) numbers.nval;
        paper = new byte[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                numbers.nextToken();
                paper[r][c] = (byte) numbers.nval;
            }
        }
        cut(0, 0, n);
        for (int count : pieces) System.out.println(count);
    }
}
