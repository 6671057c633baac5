import java.io.*;
import java.util.*;

public class Main {
    static final int WAITING = 0, GONE = -1;

    static class Ship {
        int length, at = WAITING;
    }

    static Map<String, Ship> ships = new HashMap<>();
    static Queue<Ship> line = new ArrayDeque<>();
    static Map<Integer, Integer> endOf = new HashMap<>();
    static Map<Integer, Integer> startOf = new HashMap<>();
    static PriorityQueue<int[]> heap = new PriorityQueue<>(
            (a, b) -> {
                int longer = (b[1] - b[0]) - (a[1] - a[0]);
                return longer != 0 ? longer : a[0] - b[0];
            });

    // 빈 구간은 start부터 end 바로 앞까지입니다
    static void addGap(int start, int end) {
        if (start == end) return;
        endOf.put(start, end);
        startOf.put(end, start);
        heap.add(new int[] {start, end});
    }

    static void removeGap(int start, int end) {
        endOf.remove(start);
        startOf.remove(end);
    }

    // 양옆의 빈 구간을 지우고 배의 자리와 합친 범위
    static int[] takeAround(Ship ship) {
        int left = ship.at, right = left + ship.length;
        int start = startOf.getOrDefault(left, left);
        int end = endOf.getOrDefault(right, right);
        if (start < left) removeGap(start, left);
        if (right < end) removeGap(right, end);
        return new int[] {start, end};
    }

    static int[] longest() {
        // 이미 없어진 구간은 버립니다
        for (; !heap.isEmpty(); heap.poll()) {
            int[] gap = heap.peek();
            if (endOf.getOrDefault(gap[0], 0) == gap[1])
                return gap;
        }
        return new int[] {0, 0};
    }

    static void assign() {
        for (; !line.isEmpty(); line.poll()) {
            Ship ship = line.peek();
            if (ship.at == GONE) continue;
            int[] gap = longest();
            int spare = gap[1] - gap[0] - ship.length;
            if (spare < 0) return;
            removeGap(gap[0], gap[1]);
            ship.at = gap[0] + spare / 2;
            addGap(gap[0], ship.at);
            addGap(ship.at + ship.length, gap[1]);
        }
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] words = in.readLine().split(" ");
        addGap(1, Integer.parseInt(words[0]) + 1);
        int q = Integer.parseInt(words[1]);
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            words = in.readLine().split(" ");
            String command = words[0];
            String name = words.length > 1 ? words[1] : "";
            Ship ship = ships.get(name);
            if (command.equals("gap")) {
                int[] gap = longest();
                out.append(gap[1] - gap[0]).append('\n');
            } else if (command.equals("where")) {
                out.append(ship == null ? GONE : ship.at);
                out.append('\n');
            } else if (ship == null) {
                if (command.equals("arrive")) {
                    ship = new Ship();
                    ship.length = Integer.parseInt(words[2]);
                    ships.put(name, ship);
                    line.add(ship);
                }
            } else if (command.equals("leave")) {
                if (ship.at != WAITING) {
                    int[] gap = takeAround(ship);
                    addGap(gap[0], gap[1]);
                }
                ship.at = GONE;
                ships.remove(name);
            } else if (command.equals("shift")
                    && ship.at != WAITING) {
                int[] gap = takeAround(ship);
                ship.at = gap[0];
                addGap(ship.at + ship.length, gap[1]);
            }
            assign();
        }
        System.out.print(out);
    }
}
