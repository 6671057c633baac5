import java.util.*;

public class Main {
    static List<List<Integer>> children = new ArrayList<>();

    static int countLeaves(int u, int removed) {
        if (u == removed) return 0;
        int leaves = 0;
        for (int v : children.get(u))
            leaves += countLeaves(v, removed);
        // 남은 자식이 없으면 u가 리프입니다
        return Math.max(leaves, 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), root = 0;
        for (int v = 0; v < n; v++)
            children.add(new ArrayList<>());
        for (int v = 0; v < n; v++) {
            int parent = in.nextInt();
            if (parent == -1) root = v;
            else children.get(parent).add(v);
        }
        System.out.println(countLeaves(root, in.nextInt()));
    }
}
