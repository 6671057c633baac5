import java.io.*;
import java.util.*;

public class Main {
    static class Entry implements Comparable<Entry> {
        long key;
        int item;

        Entry(long key, int item) {
            this.key = key;
            this.item = item;
        }

        public int compareTo(Entry other) {
            if (key == other.key) return item - other.item;
            return Long.compare(other.key, key);
        }
    }

    static class Pile {
        PriorityQueue<Entry> heap = new PriorityQueue<>();
        long bonus;
    }

    static Pile leaders = new Pile();
    static Pile[] bench;
    // 없는 물건의 더미는 null
    static Pile[] pileOf = new Pile[100001];
    static long[] base = new long[100001];

    static long urgency(int item) {
        if (item < 0 || pileOf[item] == null) return -1;
        return base[item] + pileOf[item].bonus;
    }

    static void put(int item, long value, Pile pile) {
        pileOf[item] = pile;
        base[item] = value - pile.bonus;
        pile.heap.add(new Entry(base[item], item));
    }

    // 낡은 기록을 버리고 맨 위의 물건을 돌려줍니다
    static int first(Pile pile) {
        for (; !pile.heap.isEmpty(); pile.heap.poll()) {
            Entry top = pile.heap.peek();
            if (urgency(top.item) == top.key + pile.bonus)
                return top.item;
        }
        return -1;
    }

    static void announce(Pile pile) {
        int item = first(pile);
        if (item > 0)
            leaders.heap.add(new Entry(urgency(item), item));
    }

    static int remove(int item) {
        if (urgency(item) > 0) {
            Pile pile = pileOf[item];
            pileOf[item] = null;
            announce(pile);
        }
        return item;
    }

    static void move(int a, int b) {
        Pile small = bench[a], large = bench[b];
        if (small.heap.size() > large.heap.size()) {
            small = bench[b];
            large = bench[a];
        }
        for (Entry e : small.heap)
            if (pileOf[e.item] != null)
                put(e.item, urgency(e.item), large);
        small.heap.clear();
        bench[a] = small;
        bench[b] = large;
    }

    static StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(
                    new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args)
            throws IOException {
        int m = read(), q = read(), items = 0;
        bench = new Pile[m + 1];
        for (int a = 1; a <= m; a++) bench[a] = new Pile();
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            in.nextToken();
            String name = in.sval;
            int a = name.equals("urgent") ? 0 : read();
            if (name.equals("new")) {
                put(++items, read(), bench[a]);
                announce(bench[a]);
            } else if (name.equals("raise")) {
                bench[a].bonus += read();
                announce(bench[a]);
            } else if (name.equals("move")) {
                int b = read();
                if (a != b) move(a, b);
            } else if (name.equals("cancel")) {
                remove(a);
            } else if (name.equals("ask")) {
                out.append(urgency(a)).append('\n');
            } else {
                Pile pile = a == 0 ? leaders : bench[a];
                out.append(remove(first(pile))).append('\n');
            }
        }
        System.out.print(out);
    }
}
