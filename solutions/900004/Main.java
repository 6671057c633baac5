import java.io.*;
import java.util.*;

public class Main {
    static String[] keys;

    // i부터 low 이상 high 이하의 글자를 건너뛴 위치
    static int skip(String s, int i, char low, char high) {
        while (i < s.length() && low <= s.charAt(i)
                && s.charAt(i) <= high) i++;
        return i;
    }

    // 문자열로 비교하면 이름표의 순서가 되는 키
    static String keyOf(String label) {
        StringBuilder key = new StringBuilder();
        for (int i = 0, end; i < label.length(); i = end) {
            if (label.charAt(i) == '-') {
                end = i + 1;
            } else if (label.charAt(i) <= '9') {
                i = skip(label, i, '0', '0');
                end = skip(label, i, '0', '9');
                key.append('#').append((char) ('A' + end - i));
                key.append(label, i, end);
            } else {
                end = skip(label, i, 'a', 'z');
                key.append('$').append(label, i, end);
            }
        }
        return key.toString();
    }

    // key보다 앞인 상자의 수. orEqual이면 같은 순서도 셉니다
    static int countBefore(String key, boolean orEqual) {
        int lo = 0, hi = keys.length;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            int order = keys[mid].compareTo(key);
            if (order < 0 || orEqual && order == 0)
                lo = mid + 1;
            else hi = mid;
        }
        return lo;
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        String[] words = in.readLine().split(" ");
        keys = new String[Integer.parseInt(words[0])];
        int q = Integer.parseInt(words[1]);
        for (int i = 0; i < keys.length; i++)
            keys[i] = keyOf(in.readLine().trim());
        Arrays.sort(keys);
        StringBuilder out = new StringBuilder();
        while (q-- > 0) {
            words = in.readLine().split(" ");
            String[] ends = {keyOf(words[0]), keyOf(words[1])};
            Arrays.sort(ends);
            out.append(countBefore(ends[1], true)
                    - countBefore(ends[0], false)).append('\n');
        }
        System.out.print(out);
    }
}
