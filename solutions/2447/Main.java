import java.util.*;

public class Main {
    static List<String> stars(int n) {
        if (n == 1) return List.of("*");
        List<String> small = stars(n / 3);
        List<String> rows = new ArrayList<>();
        String blank = " ".repeat(n / 3);
        for (int band = 0; band < 3; band++) {
            for (String row : small) {
                String centre = band == 1 ? blank : row;
                rows.add(row + centre + row);
            }
        }
        return rows;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        // 한 글자씩 출력하면 시간 초과입니다.
        System.out.println(String.join("\n", stars(n)));
    }
}
