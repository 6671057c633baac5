import java.awt.Point;
import java.io.*;
import java.math.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

/** Prints a line for each use that contest programs make of the class library. */
public class Library {
    static void show(String name, Callable<Object> use) {
        Object result;
        try {
            result = use.call();
        } catch (Exception e) {
            result = e;
        }
        System.out.println(name + " " + Arrays.deepToString(new Object[] {result}));
    }

    static Object[] all(Object... values) { return values; }

    static <T> T with(T subject, Consumer<T> change) {
        change.accept(subject);
        return subject;
    }

    static List<Integer> numbers() { return new ArrayList<>(List.of(5, 3, 9, 1, 3)); }

    record Key(int x) implements Comparable<Key> {
        public int hashCode() { return 0; }
        public int compareTo(Key other) { return x - other.x; }
    }

    static void reading() {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        show("System.in", () -> all(System.in.read(), System.in.available(), in.readLine(), in.ready(), in.lines().toList(), in.readLine(), in.read()));
        show("closed", () -> { in.close(); return System.in.read(); });
        Scanner scanner = new Scanner("12 -9000000000 낱말 2.5 1,000 123456789012345678901234567890\nrest of it\nx");
        show("Scanner", () -> all(scanner.nextInt(), scanner.nextLong(), scanner.next(), scanner.nextDouble(), scanner.nextInt(), scanner.nextBigInteger(), scanner.nextLine(), scanner.nextLine(), scanner.hasNextInt()));
        show("mismatch", scanner::nextInt);
        show("exhausted", () -> scanner.next() + scanner.nextLine());
        show("StringTokenizer", () -> Collections.list(new StringTokenizer("1+2 -3", "+- ", true)));
        show("StreamTokenizer", () -> { var st = new StreamTokenizer(new StringReader("-3.5 word")); return all(st.nextToken(), st.nval, st.nextToken(), st.sval, st.nextToken()); });
        show("DataInputStream", () -> new DataInputStream(new ByteArrayInputStream(new byte[] {1, 2, 3, -4})).readInt());
        show("a file", () -> new FileReader("input.txt"));
        show("a File", () -> all(new File("input.txt").exists(), new Scanner(new File("src/input.txt"))));
        show("the judge", () -> all(System.getProperty("ONLINE_JUDGE"), System.getProperty("LOCAL"), System.lineSeparator(), Boolean.getBoolean("ONLINE_JUDGE")));
    }

    static void text() {
        show("parse", () -> all(Integer.parseInt("-12"), Long.parseLong("zz", 36), Double.parseDouble("1e-3"), Float.parseFloat("0.1"), Integer.valueOf("+7"), Boolean.parseBoolean("TRUE")));
        show("bad number", () -> Integer.parseInt("1 "));
        show("null number", () -> Integer.parseInt(null));
        show("radix", () -> all(Integer.toBinaryString(-5), Long.toHexString(-1), Integer.toString(255, 7), Long.toString(Long.MIN_VALUE), Long.toUnsignedString(-1)));
        show("String", () -> all(" a b  c ".split(" "), "a.b".split("\\."), "가나다".split(""), " x ".trim(), "\u3000x".strip(), "abcabc".lastIndexOf("bc"), "ab".repeat(3), "Ab한".toUpperCase(), "b".compareTo("abc"), "한글".hashCode(), String.join("-", List.of("a", "b")), "a,b".replace(",", "")));
        show("split", () -> Stream.of("", " ", "  ", "a", " é", "a ", "a  b ", "한 글").map(line -> Stream.of(line.split(" ")).map(word -> word + (word == "") + (word == line)).toList()).toList());
        show("substring", () -> "abc".substring(2, 1));
        show("bytes", () -> all("한a".getBytes(), "한".getBytes("UTF-8"), new String(new byte[] {65, -1}, StandardCharsets.ISO_8859_1), "😀".codePointAt(0), new String(new char[] {'가', 'b'}), ByteBuffer.allocate(4).put((byte) 1).array()));
        show("StringBuilder", () -> new StringBuilder("ab").append(1.5).append('한').append(7L).insert(0, true).reverse().deleteCharAt(0).replace(1, 2, "xyz").append(new StringBuffer("s")));
        show("Character", () -> all(Character.isDigit('7'), Character.isLetter('한'), Character.getNumericValue('b'), Character.toUpperCase('é'), Character.forDigit(11, 16), Character.isWhitespace('\t')));
        show("regex", () -> all("a1b22".replaceAll("(\\d+)", "<$1>"), "10011".matches("(100+1+|01)+"), Pattern.compile("[가-힣]+|\\p{Alpha}").matcher("한글 a").results().map(MatchResult::group).toList()));
        show("format", () -> String.format("%5d|%-5s|%05d|%,d|%x|%c|%b|%.3f|%.0f|%10.2e|%+d|%%|%S%n", 42, "ab", -7, 1234567L, -1, '한', true, 2.0005, 2.5, 12345.678, 1, "up"));
        show("format in a locale", () -> all(String.format(Locale.US, "%,.2f", 1e6), String.format(Locale.KOREA, "%.1f", 0.25), "%d".formatted(BigInteger.TEN), String.format("%.20f", 0.1)));
        show("bad format", () -> String.format("%d", 1.5));
        show("DecimalFormat", () -> all(new DecimalFormat("#.##").format(2.345), new DecimalFormat("0,000.0").format(5), NumberFormat.getInstance().format(1234567.8912), NumberFormat.getPercentInstance().format(0.256)));
        show("StringJoiner", () -> new StringJoiner(", ", "<", ">").add("1").add("2"));
    }

    static void numbersOfAllKinds() {
        show("bits", () -> all(Integer.bitCount(-1), Long.bitCount(255), Integer.highestOneBit(100), Long.numberOfTrailingZeros(1L << 40), Integer.numberOfLeadingZeros(1), Integer.reverse(1), Long.hashCode(-5), Double.hashCode(0.1), Float.floatToIntBits(1)));
        show("Math", () -> all(Math.floorMod(-7, 3), Math.floorDiv(-7L, 2), Math.round(-2.5), Math.round(0.49999997f), Math.signum(-3.0), Math.hypot(3, 4), Math.cbrt(27), Math.exp(0), Math.toRadians(180), Math.multiplyHigh(-3, 1L << 62)));
        show("exact", () -> Math.multiplyExact(1 << 16, 1 << 15));
        show("powers", () -> IntStream.rangeClosed(2, 12).mapToObj(base -> IntStream.range(-1, 15).mapToObj(n -> n < 0 ? Math.pow(base, 0.5) : (Object) (long) Math.pow(base, n)).toList()).toList());
        show("logarithms", () -> IntStream.of(2, 3, 5, 7, 10).mapToObj(base -> LongStream.iterate(1, n -> n < 1e17, n -> n * base).mapToObj(n -> Math.log(n) / Math.log(base) + " " + Math.log10(n)).toList()).toList());
        show("more logarithms", () -> all(IntStream.range(1, 2000).mapToDouble(Math::log).boxed().toList().hashCode(), Math.log(0), Math.log(-1), Math.log(0.1), Math.log10(999)));
        show("angles", () -> String.format("%.12f %.12f %.12f %.12f", Math.sin(1), Math.cos(Math.PI), Math.atan2(1, -1), Math.acos(0.3)));
        BigInteger large = BigInteger.valueOf(3).pow(3000);
        show("BigInteger", () -> all(large.multiply(large).mod(BigInteger.TEN.pow(30)), large.toString().hashCode(), large.sqrt().bitLength(), large.gcd(BigInteger.valueOf(81)), BigInteger.TWO.modPow(large, BigInteger.valueOf(1000000007)), new BigInteger("-ff", 16).shiftLeft(70), BigInteger.valueOf(97).isProbablePrime(10)));
        show("BigDecimal", () -> all(BigDecimal.ONE.divide(new BigDecimal(7), 20, RoundingMode.HALF_UP), new BigDecimal("1.10").pow(9).stripTrailingZeros().toPlainString(), new BigDecimal(0.1), BigDecimal.valueOf(2).sqrt(MathContext.DECIMAL64)));
        show("endless decimal", () -> BigDecimal.ONE.divide(new BigDecimal(3)));
        show("Random", () -> { Random r = new Random(42); return all(r.nextInt(1000), r.nextLong(), r.nextDouble(), r.ints(2, 0, 9).sum(), new SplittableRandom(1).nextInt(), with(numbers(), list -> Collections.shuffle(list, r))); });
        show("unseeded", () -> all(Math.random() < 1, new Random().nextInt(1), ThreadLocalRandom.current().nextInt(1), System.nanoTime() <= System.nanoTime(), System.currentTimeMillis() > 0));
        show("dates", () -> all(LocalDate.of(2007, 3, 14).getDayOfWeek(), LocalDate.parse("2024-02-28").plusDays(2), Duration.between(LocalTime.of(1, 2), LocalTime.NOON), LocalTime.of(3, 4).format(java.time.format.DateTimeFormatter.ofPattern("HH:mm"))));
    }

    static void collections() {
        show("ArrayList", () -> with(numbers(), list -> { list.remove(1); list.remove((Integer) 3); list.add(0, 7); list.subList(1, 2).clear(); list.removeIf(x -> x == 9); list.replaceAll(x -> -x); }));
        show("shifting", () -> with(new ArrayList<>(IntStream.range(0, 300).boxed().toList()), list -> { list.remove(2); list.add(5, -1); list.add(0, -2); list.remove(0); }));
        show("past the end", () -> numbers().get(5));
        show("changed in a loop", () -> with(numbers(), list -> { for (int x : list) list.add(x); }));
        show("fixed", () -> Arrays.asList(1).add(2));
        show("toArray", () -> all(numbers().toArray(new Integer[0]), numbers().toArray(Integer[]::new), List.of(new int[] {1}).toArray(new int[0][])));
        show("Collections", () -> all(Collections.max(numbers()), Collections.frequency(numbers(), 3), with(numbers(), Collections::sort), with(numbers(), Collections::reverse), with(numbers(), list -> Collections.rotate(list, 2)), Collections.nCopies(2, "x"), Collections.binarySearch(List.of(1, 4), 2)));
        show("deques", () -> all(with(new ArrayDeque<>(numbers()), d -> { d.push(0); d.pollLast(); d.offer(8); }), with(new LinkedList<>(numbers()), d -> { var it = d.listIterator(2); it.add(4); it.next(); it.remove(); }), with(new Stack<Integer>(), s -> s.push(1)), new ArrayDeque<>().poll()));
        show("empty stack", () -> new Stack<>().pop());
        show("empty queue", () -> new LinkedList<>().remove());
        show("PriorityQueue", () -> all(new PriorityQueue<>(numbers()), with(new PriorityQueue<Integer>(Collections.reverseOrder()), q -> { q.addAll(numbers()); q.poll(); }), with(new PriorityQueue<int[]>((a, b) -> a[1] - b[1]), q -> { q.add(new int[] {1, 5}); q.add(new int[] {2, 3}); }).peek()));
        show("HashMap", () -> with(new HashMap<String, Integer>(), map -> { for (String word : "하나 둘 셋 a b c a 둘 apple kiwi".split(" ")) map.merge(word, 1, Integer::sum); map.computeIfAbsent("new", String::length); }));
        show("crowded buckets", () -> IntStream.range(0, 40).mapToObj(i -> new Key(i * 7 % 40)).collect(Collectors.toSet()).stream().map(Key::x).toList());
        show("sets", () -> all(new HashSet<>(List.of(1L << 40, -1L, 17L)), new LinkedHashSet<>(numbers()), new HashSet<>(List.of(List.of(1, 2), List.of(0, 3))), new Hashtable<>(Map.of(1, 2)), new ConcurrentHashMap<>(Map.of("k", 1)), with(new BitSet(), bits -> bits.set(62, 66))));
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(1, "a", 5, "b", 9, "c"));
        show("trees", () -> all(tree.floorKey(4), tree.higherEntry(5), tree.descendingMap(), tree.headMap(9), new TreeSet<>(numbers()).ceiling(10), tree.pollFirstEntry()));
        show("Point", () -> all(new Point(1, 2), new Point(1, 2).hashCode(), new Point(0, 0).distance(3, 4), new AbstractMap.SimpleEntry<>(1, 2), Objects.hash(1, "a"), Optional.empty().orElse(3)));
        int[] many = new Random(1).ints(5000).toArray();
        show("sorting", () -> all(Arrays.hashCode(with(many.clone(), Arrays::sort)), Arrays.hashCode(with(Arrays.stream(many).asLongStream().toArray(), Arrays::sort)), with("hello".toCharArray(), Arrays::sort), with(new double[] {0.0, -0.0, Double.NaN, -1}, Arrays::sort), with(new int[] {3, 1, 2}, Arrays::sort)));
        show("comparators", () -> all(with(new int[][] {{3, 1}, {1, 2}, {1, 1}}, rows -> Arrays.sort(rows, Comparator.<int[]>comparingInt(r -> r[0]).thenComparing(r -> -r[1]))), with(new String[] {"b", "A", "cc"}, words -> Arrays.sort(words, String.CASE_INSENSITIVE_ORDER.reversed()))));
        show("broken comparator", () -> with(new ArrayList<>(Arrays.stream(many).boxed().toList()), list -> list.sort((a, b) -> a - b)).size());
        show("Arrays", () -> all(Arrays.equals(many, many.clone()), Arrays.compare(new long[] {1, 2, 3}, new long[] {1, 2, 4}), Arrays.mismatch("abcdefghij".toCharArray(), "abcdefghiJ".toCharArray()), Arrays.binarySearch(new int[] {1, 3}, 2), Arrays.copyOfRange(new String[] {"a", "b"}, 1, 3), with(new int[3], a -> Arrays.setAll(a, i -> i * i))));
        show("streams", () -> all(IntStream.rangeClosed(1, 10).boxed().collect(Collectors.groupingBy(x -> x % 3, Collectors.counting())), Stream.of("3", "1").mapToInt(Integer::parseInt).sorted().summaryStatistics(), numbers().stream().distinct().skip(1).map(String::valueOf).collect(Collectors.joining(" ")), "ab".chars().flatMap(c -> IntStream.of(c, c)).average(), Stream.iterate(1, x -> 2 * x).limit(5).reduce(Integer::sum)));
        show("atomics", () -> all(new AtomicInteger(1).addAndGet(2), new AtomicLong().incrementAndGet(), with(new AtomicBoolean(), flag -> flag.set(true)), with(new AtomicReference<>("a"), box -> box.compareAndSet("a", "b")), ThreadLocal.withInitial(() -> 4).get()));
    }

    public static void main(String[] args) throws Exception {
        reading();
        text();
        numbersOfAllKinds();
        collections();
        Thread thread = new Thread(null, () -> System.out.println(Thread.currentThread().getName()), "solver", 1 << 26);
        thread.start();
        thread.join();
        System.out.printf("%.2f%n", 1.005);
        new PrintWriter(System.out).println("never flushed");
        new PrintWriter(System.out, true).println("flushed by itself");
        try (BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out))) {
            out.write(65);
            out.write("끝");
            out.newLine();
        }
        System.out.println("after closing");
    }
}
