import java.io.*;

public class Main {
    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int m = Integer.parseInt(in.readLine());
        // x번 비트가 1이면 x가 들어 있습니다
        int s = 0;
        while (m-- > 0) {
            String[] words = in.readLine().split(" ");
            int bit = 0;
            if (words.length > 1)
                bit = 1 << Integer.parseInt(words[1]);
            switch (words[0]) {
                case "add": s |= bit; break;
                case "remove": s &= ~bit; break;
                case "toggle": s ^= bit; break;
                case "all": s = (1 << 21) - 1; break;
                case "empty": s = 0; break;
                default:
                    out.append((s & bit) != 0 ? 1 : 0);
                    out.append('\n');
            }
        }
        System.out.print(out);
    }
}
