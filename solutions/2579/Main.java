import java.io.*;

public class Main {
    static int climb(int[] scores) {
        int n = scores.length;
        int[] first = new int[n + 1];
        int[] second = new int[n + 1];
        first[1] = scores[0]; // 초기값
        for (int i = 2; i <= n; i++) {
            int score = scores[i - 1];
            // 한 계단을 건너뛰고 밟기
            first[i] = Math.max(first[i - 2], second[i - 2])
                    + score;
            // 바로 아래 계단에 이어서 밟기
            second[i] = first[i - 1] + score;
        }
        return Math.max(first[n], second[n]); // 답
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int[] scores = new int[nextInt()];
        for (int i = 0; i < scores.length; i++)
            scores[i] = nextInt();
        System.out.println(climb(scores));
    }
}
