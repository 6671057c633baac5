import java.io.*;
import java.math.BigInteger;
import java.util.*;

/** The kinds of work that contest programs do, for calibrate.js. Its input names one. */
class Main {
    static int[][] cells = new int[1000][1000];
    static int[] best = new int[100001], column = new int[20];
    static int state = 1;

    static int draw() {
        state = state * 1103515245 + 12345;
        return state >>> 8;
    }

    static int fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
    }

    static int queens(int row, int n) {
        if (row == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            boolean safe = true;
            for (int r = 0; r < row && safe; r++) safe = column[r] != c && Math.abs(column[r] - c) != row - r;
            column[row] = c;
            if (safe) ways += queens(row + 1, n);
        }
        return ways;
    }

    static void table() {
        for (int w = 1; w < 3000; w++)
            for (int room = 100000; room >= w; room--) best[room] = Math.max(best[room], best[room - w] + w);
    }

    static long modulo() {
        long product = 1;
        for (int i = 1; i < 60000000; i++) product = (product * i + 1) % 1000000009;
        return product;
    }

    static void grid() {
        int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};
        for (int round = 1; round < 10; round++) {
            Queue<int[]> todo = new ArrayDeque<>(List.of(new int[] {500, 500}));
            while (!todo.isEmpty()) {
                int[] cell = todo.poll();
                for (int d = 0; d < 4; d++) {
                    int y = cell[0] + dy[d], x = cell[1] + dx[d];
                    if (y < 0 || y >= 1000 || x < 0 || x >= 1000 || cells[y][x] == round) continue;
                    cells[y][x] = round;
                    todo.add(new int[] {y, x});
                }
            }
        }
    }

    static int scan() {
        int total = 0;
        for (int wanted = 1; wanted < 8000; wanted++)
            for (int i = 0; i < best.length && best[i] != wanted; i++) total++;
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        long total = 0;
        switch (in.readLine()) {
            case "table" -> table();
            case "modulo" -> total = modulo();
            case "calls" -> total = fib(39);
            case "queens" -> total = queens(0, 12);
            case "grid" -> grid();
            case "scan" -> total = scan();
            case "shift" -> {
                for (List<Integer> todo = new ArrayList<>(Collections.nCopies(60000, 1)); !todo.isEmpty(); ) todo.remove(0);
            }
            case "sort" -> {
                int[] numbers = new int[2000000];
                Arrays.setAll(numbers, i -> draw());
                Arrays.sort(numbers);
            }
            case "heap" -> {
                PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
                for (int i = 0; i < 500000; i++) heap.add(new int[] {draw(), i});
                while (!heap.isEmpty()) total += heap.poll()[1];
            }
            case "hashing" -> {
                Map<Integer, Integer> counts = new HashMap<>();
                for (int i = 0; i < 4000000; i++) counts.merge(draw() % 100000, 1, Integer::sum);
            }
            case "tree" -> {
                TreeSet<Integer> seen = new TreeSet<>();
                for (int i = 0; i < 500000; i++) seen.add(draw());
            }
            case "copy" -> {
                int[][] board = new int[20][20];
                for (int i = 0; i < 1500000; i++) board[i % 20] = board[(i + 1) % 20].clone();
            }
            case "joining" -> {
                String text = "";
                for (int i = 0; i < 30000; i++) text += i + " ";
            }
            case "big" -> total = BigInteger.valueOf(3).pow(200000).toString().length();
            case "printing" -> {
                for (int i = 0; i < 1000000; i++) out.println(i + " " + 3);
            }
            case "formatting" -> {
                for (int i = 0; i < 200000; i++) out.printf("%d %d\n", i, 3);
            }
            case "flushing" -> {
                for (int i = 0; i < 200000; i++) System.out.println(i);
            }
            case "reading" -> {
                for (StringTokenizer words = new StringTokenizer(in.readLine()); words.hasMoreTokens(); ) total += Integer.parseInt(words.nextToken());
            }
            case "reading_by_scanner" -> {
                for (Scanner scanner = new Scanner(in); scanner.hasNextInt(); ) total += scanner.nextInt();
            }
        }
        out.println(total);
        out.flush();
    }
}
