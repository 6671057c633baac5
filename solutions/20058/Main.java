import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int side;

    static boolean hasIce(int[][] ice, int r, int c) {
        return 0 <= r && r < side && 0 <= c && c < side
                && ice[r][c] > 0;
    }

    static int[][] rotate(int[][] ice, int size) {
        int[][] turned = new int[side][side];
        for (int top = 0; top < side; top += size)
            for (int left = 0; left < side; left += size)
                for (int i = 0; i < size; i++) {
                    int column = left + size - 1 - i;
                    for (int j = 0; j < size; j++)
                        turned[top + j][column] =
                                ice[top + i][left + j];
                }
        return turned;
    }

    static int[][] melt(int[][] ice) {
        int[][] after = new int[side][];
        for (int r = 0; r < side; r++) {
            after[r] = ice[r].clone();
            for (int c = 0; c < side; c++) {
                int icy = 0;
                for (int d = 0; d < 4; d++)
                    if (hasIce(ice, r + DR[d], c + DC[d]))
                        icy++;
                if (icy < 3 && ice[r][c] > 0) after[r][c]--;
            }
        }
        return after;
    }

    // 방문한 칸의 얼음을 지웁니다
    static int largestLump(int[][] ice) {
        int largest = 0;
        for (int i = 0; i < side * side; i++) {
            if (ice[i / side][i % side] == 0) continue;
            ice[i / side][i % side] = 0;
            List<Integer> lump = new ArrayList<>();
            lump.add(i);
            for (int head = 0; head < lump.size(); head++)
                for (int d = 0; d < 4; d++) {
                    int r = lump.get(head) / side + DR[d];
                    int c = lump.get(head) % side + DC[d];
                    if (!hasIce(ice, r, c)) continue;
                    ice[r][c] = 0;
                    lump.add(r * side + c);
                }
            largest = Math.max(largest, lump.size());
        }
        return largest;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        side = 1 << in.nextInt();
        int q = in.nextInt(), total = 0;
        int[][] ice = new int[side][side];
        for (int[] row : ice)
            for (int c = 0; c < side; c++)
                row[c] = in.nextInt();
        while (q-- > 0)
            ice = melt(rotate(ice, 1 << in.nextInt()));
        for (int[] row : ice)
            for (int amount : row) total += amount;
        System.out.println(total);
        System.out.println(largestLump(ice));
    }
}
