import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        // 키마다 처음 나온 순서
        Map<String, Integer> number = new HashMap<>();
        List<String> titles = new ArrayList<>();
        Map<String, List<Integer>> wishes = new HashMap<>();
        while (n-- > 0) {
            String member = in.next(), title = in.next();
            String key = title.replace("-", "").toLowerCase();
            wishes.putIfAbsent(member, new ArrayList<>());
            List<Integer> wish = wishes.get(member);
            if (key.isEmpty()) {
                wish.clear();
                continue;
            }
            if (!number.containsKey(key)) {
                number.put(key, titles.size());
                titles.add(title);
            }
            // int를 넘기면 remove가 인덱스로 받습니다
            Integer book = number.get(key);
            wish.remove(book);
            wish.add(book);
            if (wish.size() > k) wish.remove(0);
        }

        int[] votes = new int[titles.size()];
        for (List<Integer> wish : wishes.values())
            for (int book : wish) votes[book]++;
        List<Integer> ranked = new ArrayList<>();
        for (int book = 0; book < votes.length; book++)
            if (votes[book] > 0) ranked.add(book);
        // 안정 정렬이므로 동점이면 처음 나온 순서로 남습니다
        ranked.sort((a, b) -> votes[b] - votes[a]);
        StringBuilder out = new StringBuilder();
        for (int book : ranked)
            out.append(titles.get(book)).append(' ')
                    .append(votes[book]).append('\n');
        if (ranked.isEmpty()) out.append("NONE\n");
        System.out.print(out);
    }
}
