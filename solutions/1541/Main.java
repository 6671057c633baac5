import java.util.*;

public class Main {
    static int sumOf(String group) {
        int sum = 0;
        // split은 정규 표현식을 받습니다
        for (String digits : group.split("\\+"))
            sum += Integer.parseInt(digits);
        return sum;
    }

    static int least(String expression) {
        String[] groups = expression.split("-");
        int total = sumOf(groups[0]);
        for (int i = 1; i < groups.length; i++)
            total -= sumOf(groups[i]);
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(least(in.next()));
    }
}
