import java.io.*;

public class Main {
    static char[][] image;
    static StringBuilder out = new StringBuilder();

    static boolean isUniform(int top, int left, int size) {
        for (int r = top; r < top + size; r++)
            for (int c = left; c < left + size; c++)
                if (image[r][c] != image[top][left])
                    return false;
        return true;
    }

    // 왼쪽 위, 오른쪽 위, 왼쪽 아래, 오른쪽 아래 순입니다.
    static void compress(int top, int left, int size) {
        if (isUniform(top, left, size)) {
            out.append(image[top][left]);
            return;
        }
        int half = size / 2;
        out.append('(');
        compress(top, left, half);
        compress(top, left + half, half);
        compress(top + half, left, half);
        compress(top + half, left + half, half);
        out.append(')');
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        image = new char[n][];
        for (int r = 0; r < n; r++)
            image[r] = in.readLine().toCharArray();
        compress(0, 0, n);
        System.out.println(out);
    }
}
