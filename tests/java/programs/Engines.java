/** Uses what differs between JavaScript's engines, and ends with an exception. */
public class Engines {
    Engines next;
    static int[] cells;
    static Object nothing;

    static long sum(int n) {
        return n == 0 ? 0 : sum(n - 1) * 31 + n;
    }

    static void use(int way, Engines none) {
        switch (way) {
            case 0 -> none.next = null;
            case 1 -> nothing = new Engines().next.next;
            case 2 -> cells[0] = 1;
            case 3 -> way = cells[0];
            case 4 -> way = cells.length;
            case 5 -> nothing.hashCode();
            case 6 -> "".concat(null);
            case 7 -> System.arraycopy(cells, 0, cells, 0, 0);
            case 8 -> way = ((int[]) (new Object[1])[0])[0];
            default -> throw null;
        }
    }

    public static void main(String[] args) {
        for (int way = 0; way < 10; way++) {
            try {
                use(way, null);
            } catch (NullPointerException e) {
                System.out.print(way);
            }
        }
        long large = sum(100000);
        System.out.println(" 합 " + large + " " + (int) large + " " + (large >>> 7) % 1000 + " " + large / 3.0 + " " + Math.log(243) / Math.log(3) + " " + Math.pow(3, 33));
        (new long[20])[-1]++;
    }
}
