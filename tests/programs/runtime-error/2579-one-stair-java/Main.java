import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] score = new int[n + 1], best = new int[n + 1];
        for (int i = 1; i <= n; i++) score[i] = in.nextInt();
        best[1] = score[1];
        best[2] = score[1] + score[2]; // fault: 인덱스
        for (int i = 3; i <= n; i++) best[i] = Math.max(best[i - 2], best[i - 3] + score[i - 1]) + score[i];
        System.out.println(best[n]);
    }
}
