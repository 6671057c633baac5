import java.io.*;
import java.util.*;

public class Main {
    static class Card {
        String name;
        int kor, eng, math;
    }

    static void sortCards(Card[] cards) {
        // a가 b보다 앞서야 하면 음수를 돌려줍니다
        Comparator<Card> order = (a, b) -> {
            if (a.kor != b.kor) return b.kor - a.kor;
            if (a.eng != b.eng) return a.eng - b.eng;
            if (a.math != b.math) return b.math - a.math;
            return a.name.compareTo(b.name);
        };
        Arrays.sort(cards, order);
    }

    public static void main(String[] args)
            throws IOException {
        BufferedReader in = new BufferedReader(
                new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        Card[] cards = new Card[n];
        for (int i = 0; i < n; i++) {
            String[] words = in.readLine().split(" ");
            Card c = cards[i] = new Card();
            c.name = words[0];
            c.kor = Integer.parseInt(words[1]);
            c.eng = Integer.parseInt(words[2]);
            c.math = Integer.parseInt(words[3]);
        }
        sortCards(cards);
        StringBuilder out = new StringBuilder();
        for (Card c : cards)
            out.append(c.name).append('\n');
        System.out.print(out);
    }
}
