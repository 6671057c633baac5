import java.io.*;
import java.util.*;

public class Main {
    static final int[] DAYS_BEFORE = {
        0, 31, 59, 90, 120, 151,
        181, 212, 243, 273, 304, 334};

    static int number(String text, int from, int to) {
        return Integer.parseInt(text.substring(from, to));
    }

    static int minutes(int days, String clock) {
        int hours = days * 24 + number(clock, 0, 2);
        return hours * 60 + number(clock, 3, 5);
    }

    static int toMinutes(String date, String clock) {
        int month = number(date, 5, 7);
        int day = number(date, 8, 10);
        int days = DAYS_BEFORE[month - 1] + day - 1;
        return minutes(days, clock);
    }

    static Map<String, Long> addFines(
            String[][] log, int allowed, int rate) {
        Map<String, Integer> since = new HashMap<>();
        Map<String, Long> fines = new TreeMap<>();
        for (String[] line : log) {
            int now = toMinutes(line[0], line[1]);
            String part = line[2], member = line[3];
            String key = part + " " + member;
            if (!since.containsKey(key)) {
                since.put(key, now);
                continue;
            }
            long late = now - since.remove(key) - allowed;
            if (late > 0)
                fines.merge(member, late * rate, Long::sum);
        }
        return fines;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int days = number(first[1], 0, 3);
        int allowed = minutes(days, first[1].substring(4));
        int rate = Integer.parseInt(first[2]);
        String[][] log = new String[n][];
        for (int i = 0; i < n; i++)
            log[i] = in.readLine().split(" ");
        Map<String, Long> fines =
                addFines(log, allowed, rate);
        StringBuilder out = new StringBuilder();
        for (String member : fines.keySet()) {
            out.append(member).append(' ');
            out.append(fines.get(member)).append('\n');
        }
        if (fines.isEmpty()) out.append("-1\n");
        System.out.print(out);
    }
}
