public class Main {
    static long[] best = new long[2001 * 100001];

    public static void main(String[] args) {
        System.out.println(best[0]);
    }
}
