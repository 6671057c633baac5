import java.util.*;

public class Main {
    static final int RIGHT = 2, LEFT = 6;
    static char[][] gears = new char[4][];

    static void turn(int first, int way) {
        // 돌리기 전에 네 바퀴의 방향부터 정합니다
        int[] ways = new int[4];
        ways[first] = way;
        for (int i = first; i < 3; i++)
            if (gears[i][RIGHT] != gears[i + 1][LEFT])
                ways[i + 1] = -ways[i];
        for (int i = first; i > 0; i--)
            if (gears[i][LEFT] != gears[i - 1][RIGHT])
                ways[i - 1] = -ways[i];
        for (int i = 0; i < 4; i++) {
            char[] old = gears[i].clone();
            for (int j = 0; j < 8; j++)
                gears[i][(j + ways[i] + 8) % 8] = old[j];
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 4; i++)
            gears[i] = in.next().toCharArray();
        for (int k = in.nextInt(); k > 0; k--)
            turn(in.nextInt() - 1, in.nextInt());
        int score = 0;
        for (int i = 0; i < 4; i++)
            score += (gears[i][0] - '0') << i;
        System.out.println(score);
    }
}
