import java.util.*;

public class Main {
    static final int BUILDING = -1, DRAIN = -2;
    static final int STAY = -1, NONE = -2;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    // 앞, 왼쪽, 오른쪽, 뒤
    static final int[] TURNS = {0, 3, 1, 2};
    static int rows, cols, capacity;
    static int[][] town;
    static boolean[][] taken;

    static class Plough {
        int r, c, d, load, dumped;
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < rows && 0 <= c && c < cols;
    }

    // 목표로 가는 첫걸음의 방향
    static int search(Plough p, boolean wantsSnow) {
        boolean[][] seen = new boolean[rows][cols];
        List<int[]> layer = new ArrayList<>();
        layer.add(new int[] {p.r, p.c, STAY});
        while (!layer.isEmpty()) {
            List<int[]> goals = new ArrayList<>();
            List<int[]> following = new ArrayList<>();
            for (int[] at : layer) {
                int r = at[0], c = at[1], first = at[2];
                int cell = town[r][c];
                if (wantsSnow ? cell > 0 : cell == DRAIN)
                    goals.add(new int[] {-cell, r, c, first});
                for (int turn : TURNS) {
                    int way = (p.d + turn) % 4;
                    int nr = r + DR[way], nc = c + DC[way];
                    if (!inside(nr, nc) || seen[nr][nc]
                            || taken[nr][nc]
                            || town[nr][nc] == BUILDING)
                        continue;
                    seen[nr][nc] = true;
                    int step = first == STAY ? way : first;
                    following.add(new int[] {nr, nc, step});
                }
            }
            goals.sort(Arrays::compare);
            if (!goals.isEmpty()) return goals.get(0)[3];
            layer = following;
        }
        return NONE;
    }

    static void drive(Plough p) {
        int way = NONE;
        if (p.load < capacity) way = search(p, true);
        if (way == NONE && p.load > 0)
            way = search(p, false);
        if (way >= 0) {
            taken[p.r][p.c] = false;
            p.r += DR[way];
            p.c += DC[way];
            p.d = way;
            taken[p.r][p.c] = true;
        }
        int cell = town[p.r][p.c];
        if (cell == DRAIN) {
            p.dumped += p.load;
            p.load = 0;
            return;
        }
        int amount = Math.min(cell, capacity - p.load);
        town[p.r][p.c] -= amount;
        p.load += amount;
    }

    static void blow(int way) {
        int[][] before = new int[rows][];
        for (int r = 0; r < rows; r++)
            before[r] = town[r].clone();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int amount = before[r][c] / 2;
                if (amount <= 0 || taken[r][c]) continue;
                int nr = r + DR[way], nc = c + DC[way];
                if (inside(nr, nc)) {
                    int cell = town[nr][nc];
                    if (cell == BUILDING || taken[nr][nc])
                        continue;
                    if (cell != DRAIN)
                        town[nr][nc] += amount;
                }
                town[r][c] -= amount;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        Plough[] ploughs = new Plough[in.nextInt()];
        capacity = in.nextInt();
        town = new int[rows][cols];
        taken = new boolean[rows][cols];
        for (int[] row : town)
            for (int c = 0; c < cols; c++)
                row[c] = in.nextInt();
        for (int i = 0; i < ploughs.length; i++) {
            Plough p = ploughs[i] = new Plough();
            p.r = in.nextInt() - 1;
            p.c = in.nextInt() - 1;
            p.d = in.nextInt();
            taken[p.r][p.c] = true;
        }
        for (char letter : in.next().toCharArray()) {
            for (Plough p : ploughs) drive(p);
            blow("URDL".indexOf(letter));
        }
        for (Plough p : ploughs)
            System.out.println((p.r + 1) + " " + (p.c + 1)
                    + " " + p.dumped);
    }
}
