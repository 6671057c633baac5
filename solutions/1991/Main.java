import java.util.*;

public class Main {
    static char[] left = new char[128];
    static char[] right = new char[128];
    static String preorder = "", inorder = "";
    static String postorder = "";

    static void walk(char node) {
        if (node == '.') return;
        preorder += node; // 전위
        walk(left[node]);
        inorder += node; // 중위
        walk(right[node]);
        postorder += node; // 후위
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) {
            char node = in.next().charAt(0);
            left[node] = in.next().charAt(0);
            right[node] = in.next().charAt(0);
        }
        walk('A');
        System.out.println(preorder);
        System.out.println(inorder);
        System.out.println(postorder);
    }
}
