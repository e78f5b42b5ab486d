import java.util.*;
import java.util.regex.*;

/** Seeded patterns on seeded texts. An argument asks for more rounds. */
public class RegexRandom {
    static final Random random = new Random(7);

    static String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    static String pattern(int depth) {
        StringBuilder out = new StringBuilder(pick("", "", "", "", "^", "(?i)", "(?m)^", "\\b"));
        for (int n = 1 + random.nextInt(3); n > 0; n--) {
            if (depth > 0 && random.nextInt(4) == 0) {
                out.append(pick("(", "(", "(?:")).append(pattern(depth - 1)).append(pick("b)", "|a)", "1|\\s)")).append(pick("", "", "?"));
            } else {
                out.append(pick("a", "b", "A", "1", " ", ",", ".", "\\d", "\\w", "\\W", "\\s", "\\S", "[ab]", "[^a]", "[a-c&&[^b]]", "[^a[b]]", "[\\d,-]", "\u4e2d"));
                out.append(pick("", "", "", "+", "*", "?", "{2}", "{1,2}", "+?", "*+", "??"));
            }
        }
        return out.append(pick("", "", "", "", "$", "(?!a)", "(?<=[a1])")).toString();
    }

    public static void main(String[] args) {
        for (int round = args.length > 0 ? Integer.parseInt(args[0]) : 150; round > 0; round--) {
            String regex = pattern(2);
            String text = "";
            for (int n = random.nextInt(9); n > 0; n--) {
                text += pick("a", "a", "b", "A", "1", " ", ",", "\n", "\u4e2d", "-");
            }
            String replaced = text.replaceAll(regex, Pattern.compile(regex).matcher("").groupCount() > 0 ? "<$0/$1>" : "<$0>");
            String line = regex + "  '" + text + "' " + text.matches(regex) + " " + replaced + " " + Arrays.toString(text.split(regex));
            System.out.println(line.replace('\n', '~'));
        }
    }
}
