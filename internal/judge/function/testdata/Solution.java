import java.util.*;

class Row { long time; String side; Row(long time, String side) { this.time = time; this.side = side; } }
class Command { String command, word; int key; Command(String command, int key, String word) { this.command = command; this.key = key; this.word = word; } }

public class Solution {
    public Object[] solution(int small, long wide, String text, long[] values, String[] words, int[][] grid, String[] maze, int[][] triangle, Row[] rows, Command[] commands) {
        System.out.println("debugging " + small);
        List<Object> numbers = new ArrayList<>(), names = new ArrayList<>(Arrays.asList(words)), table = new ArrayList<>(Arrays.asList(grid));
        for (long value : values) numbers.add(value);
        names.addAll(Arrays.asList(maze));
        for (Row row : rows) { numbers.add(row.time); names.add(row.side); }
        for (Command row : commands) { numbers.add(row.key); names.add(row.command + row.word); }
        table.addAll(Arrays.asList(triangle));
        return new Object[] {wide, text, numbers, names.toArray(), table, small / 8.0, new boolean[] {small < 0, true}};
    }

    public static void main(String[] args) {}
}
