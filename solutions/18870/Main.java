import java.io.*;
import java.util.*;

public class Main {
    static void compress(int[] values) {
        int[] ordered = values.clone();
        Arrays.sort(ordered);
        int size = 1;
        for (int value : ordered)
            if (value != ordered[size - 1])
                ordered[size++] = value;
        // 인덱스가 곧 더 작은 값의 개수입니다
        for (int i = 0; i < values.length; i++)
            values[i] = Arrays.binarySearch(
                    ordered, 0, size, values[i]);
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
        int[] values = new int[read()];
        for (int i = 0; i < values.length; i++)
            values[i] = read();
        compress(values);
        StringBuilder out = new StringBuilder();
        for (int value : values)
            out.append(value).append(' ');
        System.out.println(out);
    }
}
