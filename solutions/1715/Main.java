import java.io.*;
import java.util.*;

public class Main {
    static long leastCost(int[] piles) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int pile : piles) heap.add(pile);
        long cost = 0;
        while (heap.size() > 1) {
            int merged = heap.poll() + heap.poll();
            cost += merged;
            heap.add(merged);
        }
        return cost;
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
        int[] piles = new int[read()];
        for (int i = 0; i < piles.length; i++)
            piles[i] = read();
        System.out.println(leastCost(piles));
    }
}
