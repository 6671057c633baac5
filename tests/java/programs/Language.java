import java.util.*;
import java.util.function.*;

/** Prints a line for each feature of the language. Values come from arrays, so that javac cannot work them out. */
public class Language {
    static final int[] INTS = {0, 1, -1, 2, -7, 31, 32, 33, 63, 64, 1000000007, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, -7, 1L << 31, 1L << 32, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1, 1000000007L * 998244353, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {0.0, -0.0, 0.1, -2.5, 3, 1e-7, 1e10, 3e9, -1e19, 1e300, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY};
    static final StringBuilder log = new StringBuilder();
    static int 개수, 합계;

    static void show(String name, Object... values) {
        System.out.println(name + " " + Arrays.deepToString(values));
    }

    static int note(int value) {
        log.append(value).append(' ');
        return value;
    }

    static String logged() {
        String text = log.toString();
        log.setLength(0);
        return text;
    }

    static String failure(Runnable action) {
        try {
            action.run();
            return "none";
        } catch (NullPointerException | ClassCastException e) {
            return e.getClass().getName();
        } catch (RuntimeException | Error e) {
            return e.toString();
        }
    }

    static void arithmetic() {
        for (int a : INTS) {
            show("int", a, -a, ~a, (byte) a, (short) a, (int) (char) a, (long) a, (float) a, (double) a, Math.abs(a), a / 7, a % 7, a / -1, a - -1);
            for (int b : INTS) show("ints", a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, Math.max(a, b), 1.0 / (b == 0 ? 1 : a % b));
        }
        for (long a : LONGS) {
            show("long", a, -a, ~a, (int) a, (float) a, (double) a, Math.abs(a), a % 1000000007, a << 3, a >> 65, a >>> 1, a >>> 64, a >>> 0);
            for (long b : LONGS) show("longs", a + b, a - b, a * b, b == 0 ? 0 : a / b, b == 0 ? 0 : a % b, a & b, a | b, a ^ b, a < b, a >= b, a == b, Long.compare(a, b));
            for (int b : INTS) show("shifts", a << b, a >> b, a >>> b, a * b);
        }
        for (double a : REALS) {
            float f = (float) a;
            show("real", a, -a, f, (int) a, (long) a, (int) f, (long) f, (int) (char) a, f * f, f / 3, f + 0.1f, Math.round(a), Math.floor(a), Math.ceil(a), Math.rint(a), Math.sqrt(a), Math.abs(a));
            for (double b : REALS) show("reals", a + b, a - b, a * b, a / b, a % b, a < b, a <= b, a > b, a >= b, a == b, a != b, !(a < b), !(a >= b), f < (float) b, Math.min(a, b), Double.compare(a, b));
        }
        byte small = 127;
        char letter = 'y';
        short half = 1;
        int whole = 7;
        small++; letter += 2; half <<= 15; whole *= 1.5; whole += 100000;
        show("compound", small, letter, half, whole, 'a' + 1, (char) ('a' + 1), "" + 'a' + 1 + 2L + 1.5f + true + null + '한');
    }

    static class Cell { long wide; int narrow; Cell next; int[] row = {1, 2}; private int secret() { return 1; } }

    static void order() {
        int i = 0;
        int[] a = new int[5];
        a[i++] = i++ + i;
        a[i] = i = 4;
        i += i++ + ++i;
        int x = 1, y = 2;
        x ^= y ^= x ^= y;
        x = y + (y = x) * 0;
        long[] wide = {5, 6};
        long before = wide[0]++ + ++wide[1] + (wide[0] += 3);
        Cell cell = new Cell();
        long chained = cell.wide = cell.narrow = a[1] = 9;
        show("order", a, i, x, y, wide, before, chained + cell.wide++ + cell.narrow--, cell.wide, cell.narrow);
        개수 = 1;
        합계 = 개수 + bump() + 개수 + (개수 > 1 ? bump() : 0) + a[0] + (a[0] = 50) + a[0];
        show("statics", 개수, 합계, note(1) + note(2) * note(3), note(0) > 0 && note(4) > 0 || note(5) > 0, logged());
        Cell none = null;
        int[] missing = null;
        show("before null", failure(() -> none.equals(note(1))), failure(() -> none.narrow = note(2)), failure(() -> missing[note(3)] = note(4)), failure(() -> none.secret()), logged());
        show("before index", failure(() -> a[note(9)] = note(6)), failure(() -> note(note(1) / note(0) + note(2))), logged());
    }

    static int bump() { return ++개수; }

    enum Direction {
        UP { Direction turned() { return DOWN; } }, DOWN;
        Direction turned() { return UP; }
    }

    @SuppressWarnings("finally")
    static int finishing(int way) {
        for (int i = 0; ; i++) {
            try {
                try {
                    if (way == 0) return note(1);
                    if (way == 1) break;
                    if (way == 2 && i < 2) continue;
                    throw new IllegalStateException("thrown");
                } finally {
                    note(2);
                    if (way == 3) return -1;
                }
            } catch (IllegalArgumentException | IllegalStateException e) {
                return note(3);
            } finally {
                note(4);
            }
        }
        return 0;
    }

    static void control() {
        outer:
        for (int i = 0; i < 5; i++) {
            int j = 0;
            do {
                if (j == 3) continue outer;
                if (i == 3) break outer;
                while (true) if (++j > i) break;
                note(10 * i + j);
            } while (j < 4);
        }
        for (int n : INTS) {
            switch (n) { case 0: note(0); case 1: note(1); break; case 2: continue; default: note(9); case -1: note(-1); }
            switch (n) { case Integer.MIN_VALUE -> note(7); case 1000000007, 64 -> note(8); default -> { } }
        }
        for (String word : "Aa BB push 팝".split(" ")) note(switch (word) { case "Aa" -> 1; case "BB" -> 2; case "팝" -> { yield 3; } default -> 4; });
        note(1 + switch (Direction.UP.turned()) { case UP -> 1; case DOWN -> { try { yield 1 / INTS[0]; } catch (ArithmeticException e) { yield 5; } } });
        show("control", logged());
        for (int way = 0; way < 5; way++) show("finally", finishing(way), logged());
        try (AutoCloseable first = () -> note(1); AutoCloseable second = () -> { throw new Exception("closing"); }) {
            synchronized (log) { throw new RuntimeException("body"); }
        } catch (Exception e) {
            show("resources", e, e.getSuppressed(), logged());
        }
        assert false;
    }

    interface Shape { int SIDES = note(100); default String name() { return "shape"; } static int zero() { return 0; } }
    interface Round extends Shape { default String name() { return "round " + Shape.super.name(); } }
    static abstract class Base implements Shape { static { note(1); } int size = note(2); Base() { note(area()); } abstract int area(); public String toString() { return name() + size; } }
    static class Disc extends Base implements Round, Cloneable {
        static { note(3); }
        int size = note(4);
        int area() { return size + super.size; }
        Disc copy() { try { return (Disc) clone(); } catch (CloneNotSupportedException e) { return null; } }
    }
    static class Broken { static int value = 1 / INTS[0]; }
    record Pair<T>(int x, long y, double z, char c, boolean b, T rest) {}
    sealed interface Tree permits Leaf {}
    record Leaf() implements Tree {}
    int depth = 3;
    class Inner { int twice() { return 2 * depth; } }

    static void classes() {
        Disc disc = new Disc();
        show("classes", logged(), disc, disc.copy().area(), ((Base) disc).size, Shape.zero(), new Language().new Inner().twice(), disc.getClass().getSimpleName(), disc.getClass());
        show("initialiser", failure(() -> note(Broken.value)), failure(() -> note(Broken.value)));
        Pair<String> pair = new Pair<>(1, 1L << 40, 0.5, 'c', true, "s");
        show("records", pair, pair.hashCode(), pair.equals(new Pair<>(1, 1L << 40, 0.5, 'c', true, "s")), pair.equals(null), pair.equals(new int[0]), new Leaf());
        show("enums", Direction.values(), Direction.valueOf("UP").compareTo(Direction.DOWN), EnumSet.allOf(Direction.class), new EnumMap<>(Map.of(Direction.UP, 1)), failure(() -> Direction.valueOf("X")));
        for (Object o : new Object[] {null, "s", 1, disc, new int[2], new int[INTS[3]], new long[1], new int[1][1], new String[0], new Disc[0]}) {
            show("instanceof", o instanceof Comparable, o instanceof Shape, o instanceof int[], o instanceof long[], o instanceof Object[], o instanceof Shape[], o instanceof Cloneable,
                o instanceof String s ? s.length() : -1, o == null ? "" : o.getClass().getName(), failure(() -> { int[] row = (int[]) o; }));
        }
        Integer big = 1000, same = 1000, small = 100, alike = 100, absent = null;
        String built = new String("a"), half = "a";
        show("identity", big == same, small == alike, built == "a", built.intern() == "a", half + "b" == "ab", big.equals(1000L), failure(() -> note(absent)));
    }

    static void arrays() {
        int[][] grid = new int[2][3], copy = grid.clone();
        long[][][] jagged = new long[2][1][];
        int[] pair = {1, 1 << 30}, twin = pair.clone(), longer = new int[200];
        copy[0][0] = twin[0] = 5;
        System.arraycopy(pair, 0, longer, 1, 2);
        System.arraycopy(longer, 0, longer, 1, 199);
        System.arraycopy(longer, 2, twin, 1, 1);
        show("arrays", grid, jagged, pair, twin, Arrays.copyOf(longer, 5), new boolean[2], new char[1][0], new float[1], new String[1], pair.equals(twin), pair.hashCode() == pair.hashCode(), pair.toString().startsWith("[I@"));
        Object[] strings = new String[1];
        show("bounds", failure(() -> pair[-1]++), failure(() -> grid[1][3] = 0), failure(() -> { int[] a = new int[INTS[2]]; }), failure(() -> { int[][] a = new int[0][INTS[2]]; }));
        show("stores", failure(() -> strings[0] = 1), failure(() -> Arrays.fill(grid, -1)), failure(() -> System.arraycopy(pair, 1, twin, 0, 2)), failure(() -> System.arraycopy(null, 0, twin, 0, 0)));
        show("others", failure(() -> note((int) (1L % LONGS[0]))), failure(() -> { throw null; }), failure(() -> "abc".charAt(3)), failure(() -> note(((int[]) null).length)));
    }

    static long widened(long value) { return value << 32; }

    static void lambdas() {
        long wide = LONGS[5];
        double real = REALS[2];
        IntFunction<IntUnaryOperator> curried = a -> b -> (int) (a * b + wide * real);
        Function<Integer, Long> widening = Language::widened;
        Map<Integer, Integer> map = new HashMap<>(Map.of(1, 2));
        ToLongFunction<Integer> unboxing = map::get;
        IntToDoubleFunction root = Math::sqrt;
        Supplier<List<String>> list = ArrayList::new;
        IntFunction<int[]> row = int[]::new;
        BiFunction<String, Integer, Character> at = String::charAt;
        Consumer<Long> dropping = Language::widened;
        Function<Object, String> naming = Object::toString;
        dropping.accept(1L);
        show("lambdas", curried.apply(2).applyAsInt(3), widening.andThen(x -> x + 1).apply(1), unboxing.applyAsLong(1), failure(() -> unboxing.applyAsLong(2)),
            root.applyAsDouble(2), list.get(), row.apply(2), at.apply("가나", 1), naming.apply(new int[0]).charAt(0), new Object() { int field = 4; }.field);
        show("text", """
            한글 "block" \
            goes on\t😀""", "\0\1\2" .length() + "\1" + wide);
    }

    public static void main(String[] args) {
        arithmetic();
        order();
        control();
        classes();
        arrays();
        lambdas();
    }
}
