import java.util.*;

/** Ends in the way that its input names. */
public class Endings {
    static int runs;
    static int[] cells = new int[3];
    static Map<Integer, Integer> memo = new HashMap<>();

    static class Table {
        static int size = 1 / (cells.length - 3);
    }

    static int read(int index) {
        return cells[index];
    }

    static int sink(int n) {
        return n == 0 ? 0 : sink(n - 1) + 1;
    }

    static long guarded(int n) {
        try {
            if (n == 0) throw new IllegalStateException();
            return n % 5000 == 0 ? guarded(n - 1) + (1L << 33) : 1 + guarded(n - 1);
        } finally {
            runs++;
        }
    }

    static int throughLibrary(int n) {
        return n == 0 ? 0 : Optional.of(n).map(k -> throughLibrary(k - 1) + 1).get();
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        String what = in.next();
        int n = in.nextInt();
        System.out.println("begun");
        switch (what) {
            case "index" -> read(n);
            case "null" -> System.out.println(memo.get(n) + 1);
            case "library" -> new ArrayList<Integer>().get(n);
            case "lambda" -> List.of(n).forEach(k -> {
                System.out.println(1 / k);
            });
            case "initialiser" -> System.out.println(Table.size);
            case "wrapped" -> {
                try {
                    read(n);
                } catch (RuntimeException e) {
                    throw new Exception("감쌈", e);
                }
            }
            case "finally" -> {
                try {
                    read(n);
                } finally {
                    System.out.println("tidied");
                }
            }
            case "exit" -> {
                try {
                    System.out.write('!');
                    System.exit(n);
                } finally {
                    System.out.println("not reached");
                }
            }
            case "thread" -> {
                Thread thread = new Thread(null, () -> System.out.println(n < 0 ? read(n) : sink(n)), "solver", 1 << 27);
                thread.start();
                thread.join();
            }
            case "deep" -> System.out.println(sink(n));
            case "deep-library" -> System.out.println(throughLibrary(n));
            case "deep-throw" -> {
                try {
                    guarded(n);
                } catch (IllegalStateException e) {
                    System.out.println(runs);
                }
            }
            case "state" -> {
                Object constant = "a constant";
                System.out.println(++runs + " " + memo + " " + System.getProperty("left") + " " + Locale.getDefault().getLanguage() + " " + new Thread().getName());
                System.err.println(System.identityHashCode(constant) + " " + constant.hashCode() + " " + Math.random());
                memo.put(1, 1);
                System.setProperty("left", "behind");
                Locale.setDefault(Locale.KOREA);
                System.setOut(null);
            }
            case "threads" -> {
                new Thread(() -> runs++).start();
                System.out.println(runs);
            }
            case "parallel" -> System.out.println(java.util.stream.IntStream.range(0, 9).parallel().sum());
            case "reflection" -> System.out.println(Endings.class.getDeclaredField("runs").get(null));
            case "locale" -> System.out.printf(Locale.GERMANY, "%.1f", 0.5);
            case "calendar" -> System.out.println(Calendar.getInstance().get(Calendar.YEAR));
            case "charset" -> System.out.println("한".getBytes("EUC-KR").length);
            case "file" -> new java.io.FileWriter("output.txt").close();
            case "caught" -> {
                try {
                    Thread.sleep(1);
                } catch (Throwable e) {
                    System.out.println("swallowed");
                }
            }
        }
    }
}
