import java.io.*;

public class Main {
    static int[] h = new int[100000];
    static int n;

    static void swap(int i, int j) {
        int held = h[i];
        h[i] = h[j];
        h[j] = held;
    }

    static void push(int x) {
        int i = n++;
        h[i] = x; // 맨 끝에 넣기
        while (i > 0 && h[i] < h[(i - 1) / 2]) {
            swap(i, (i - 1) / 2); // 올리기
            i = (i - 1) / 2;
        }
    }

    static int pop() {
        int least = h[0], i = 0;
        h[0] = h[--n]; // 루트 꺼내기
        for (int c = 1; c < n; i = c, c = 2 * c + 1) {
            // 더 작은 자식
            if (c + 1 < n && h[c + 1] < h[c]) c++;
            if (h[i] <= h[c]) break;
            swap(i, c); // 내리기
        }
        return least;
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
        for (int count = read(); count > 0; count--)
            push(read());
        long cost = 0;
        while (n > 1) {
            int merged = pop() + pop();
            cost += merged;
            push(merged);
        }
        System.out.println(cost);
    }
}
