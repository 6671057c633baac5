import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int OUT = -1;
    static int rows, cols;
    static int[] ways = new int[400];
    static boolean[] turns = new boolean[400];
    static Parcel[] on = new Parcel[400]; // 칸마다 놓인 상자

    static class Parcel {
        int due, at, weight, to;
        int waited, moves, shipped = -1;
        boolean stopped;

        boolean beats(Parcel rival) {
            if (waited != rival.waited)
                return waited > rival.waited;
            return weight > rival.weight;
        }
    }

    // 칸 (r, c)의 번호는 r * cols + c입니다
    static int ahead(int cell) {
        int r = cell / cols + DR[ways[cell]];
        int c = cell % cols + DC[ways[cell]];
        if (r < 0 || r >= rows || c < 0 || c >= cols)
            return OUT;
        return r * cols + c;
    }

    // riding은 번호 순서이므로 동점이면 먼저 본 상자가 남습니다
    static void findStopped(List<Parcel> riding) {
        Parcel[] winner = new Parcel[rows * cols];
        for (Parcel p : riding) {
            p.stopped = false;
            if (p.to == OUT) continue;
            Parcel rival = winner[p.to];
            if (rival == null || p.beats(rival))
                winner[p.to] = p;
        }
        for (Parcel p : riding) {
            if (p.to == OUT) continue;
            boolean swaps = on[p.to] != null
                    && on[p.to].to == p.at;
            if (winner[p.to] == p && !swaps) continue;
            // 뒤따르던 상자도 줄줄이 멈춥니다
            for (; p != null && !p.stopped; p = winner[p.at])
                p.stopped = true;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        Parcel[] parcels = new Parcel[in.nextInt()];
        int seconds = in.nextInt();
        for (int r = 0; r < rows; r++) {
            String row = in.next();
            for (int c = 0; c < cols; c++) {
                int kind = "URDLurdl".indexOf(row.charAt(c));
                ways[r * cols + c] = kind % 4;
                turns[r * cols + c] = kind >= 4;
            }
        }
        for (int i = 0; i < parcels.length; i++) {
            Parcel p = parcels[i] = new Parcel();
            p.due = in.nextInt();
            int r = in.nextInt(), c = in.nextInt();
            p.at = (r - 1) * cols + c - 1;
            p.weight = in.nextInt();
        }
        for (int now = 1; now <= seconds; now++) {
            List<Parcel> riding = new ArrayList<>();
            for (Parcel p : parcels) {
                if (p.shipped > 0 || p.due > now) continue;
                if (on[p.at] == null) on[p.at] = p;
                if (on[p.at] != p) continue;
                p.to = ahead(p.at);
                riding.add(p);
            }
            findStopped(riding);
            Arrays.fill(on, null);
            for (Parcel p : riding) {
                p.waited = p.stopped ? p.waited + 1 : 0;
                if (turns[p.at] && p.waited % 3 == 0)
                    ways[p.at] = (ways[p.at] + 1) % 4;
                if (!p.stopped) {
                    p.at = p.to;
                    p.moves++;
                }
                if (p.at == OUT) p.shipped = now;
                else on[p.at] = p;
            }
        }
        for (Parcel p : parcels)
            System.out.println(p.shipped + " " + p.moves);
    }
}
