import java.io.*;
import java.util.*;

/** Uses the time or the memory that its input names. */
public class Limits {
    static int recurse(int n) {
        return recurse(n + 1) + 1;
    }

    public static void main(String[] args) throws IOException {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int n = Integer.parseInt(words[1]), total = 0;
        switch (words[0]) {
            case "work":
                for (int i = 0; i < n * 5_000_000; i++) total += i * i % 7;
                break;
            case "spin":
                System.out.println("before");
                while (true);
            case "flood":
                while (true) System.out.println("y");
            case "fill":
                total = new long[n << 7][1024].length;
                break;
            case "hold":
                int[] held = new int[n << 18];
                for (int i = 0; i < 400; i++) total += new int[1 << 16].length + held[i];
                break;
            case "grow":
                for (Queue<int[]> queue = new ArrayDeque<>(); ; ) queue.add(new int[] {n, n});
            case "recurse":
                recurse(n);
        }
        System.out.println(total);
    }
}
