import java.util.*;
import java.util.regex.*;

public class RegexExamples {
    interface Attempt {
        Object run() throws Exception;
    }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static String finds(String regex, int flags, String text) {
        StringBuilder out = new StringBuilder();
        Matcher m = Pattern.compile(regex, flags).matcher(text);
        while (m.find()) {
            out.append(m.start()).append('-').append(m.end());
            for (int g = 1; g <= m.groupCount(); g++) {
                out.append('|').append(m.group(g));
            }
            out.append(' ');
        }
        return out.toString();
    }

    public static void main(String[] args) {
        String text = " It's 3.14, \u00e9t\u00e9_1;\tA|B \u4e2d\u6587\uff0c\ud83d\ude00x ,, end.. ";
        for (String regex : new String[] {"\\s+", "\\W+", "[^a-zA-Z]", "[^a-zA-Z]+", "", ".", "\\|", "\\s*,\\s*", "\\b", "(?=[A-Z])",
            "\\p{Punct}", "[\\p{L}&&[^a-z]]+", "\\p{IsHan}", "[\\u4e00-\\u9fa5]", "\\P{L}+", "(?U)\\W+", "\\Q..\\E", "\\pP|\\pS", ",,", "\\d*",
            "\\p{InCJKUnifiedIdeographs}", "\\x{1f600}", "(?iu)\u00c9", "(?i)\u00c9|i", "\\h"}) {
            show(() -> regex + " " + Arrays.toString(text.split(regex)) + text.split(regex, -1).length + Arrays.toString(text.split(regex, 2)));
        }
        for (String regex : new String[] {"*", "+", "?", "(", ")", "[", "]", "{", "}", "\\", "a**", "[]", "[^", "[z-a]", "a{2", "a{3,1}", "a{x}", "\\y",
            "\\p{Foo}", "\\p{L", "(?<n>a)(?<n>b)", "(?z)", "(?<1>a)", "\\k<x>", "\\x4", "\\u12", "\\08", "[\\b]", "a)", "(a", "[a-\\d]", "D:\\data\\input",
            "(?<=a*)b", "(?<=(ab)+)c", "[&&]", "\\p{IsFoo}"}) {
            show(() -> Arrays.toString("a]b}c".split(regex)));
        }
        show(() -> Arrays.toString("a|b".split("|")) + "".split("\\s+").length + " " + " ".split("\\s+").length + " " + "".split("").length);
        String lines = "a1\r\nb2\nc3\u2028d4\r\n";
        for (String regex : new String[] {"^", "$", "\\d$", "^\\w", ".+", "\\Z", "\\z", "\\R", "\\s+$", "\\G\\w"}) {
            for (int flags : new int[] {0, Pattern.MULTILINE, Pattern.UNIX_LINES, Pattern.MULTILINE | Pattern.UNIX_LINES, Pattern.DOTALL}) {
                show(() -> finds(regex, flags, lines));
            }
        }
        show(() -> finds("a # first\n b \\  c", Pattern.COMMENTS, "ab c"));
        show(() -> finds("a.c", Pattern.LITERAL | Pattern.CASE_INSENSITIVE, "abc A.C"));
        show(() -> finds("(?<y>\\d{4})-(\\d\\d)(?:-(?<d>\\d\\d))?", 0, "2020-01 \ud83d\ude00 1999-12-31"));
        show(() -> finds("(\\w)\\1|(?i)(x)\\2", 0, "aab xX"));
        show(() -> finds("a++a|b*+c", 0, "aaa bbc"));
        show(() -> finds(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", 0, "a,\"b,c\",d"));
        show(() -> finds("^(\\S+) \\S+ \\S+ \\[([\\w:/]+\\s[+\\-]\\d{4})\\] \"(.+?)\" (\\d{3}) (\\d+|-)", 0,
                "10.0.0.1 - - [01/Jul/1995:00:00:01 -0400] \"GET /a HTTP/1.0\" 200 6245"));
        for (String with : new String[] {"<$0>", "$2$1", "${n}", "\\$1", "$", "$9", "$x", "\\", "${", "${q}", "${n", "$11", "\u4e2d"}) {
            show(() -> "a1 b2".replaceAll("(?<n>[a-z])(\\d)", with) + " " + "a1 b2".replaceFirst("(?<n>[a-z])(\\d)", with));
        }
        show(() -> "abc".replaceAll("", "-") + "abc".replaceAll(".*", "x") + " a b ".replaceAll("^\\s+|\\s+$", "") + "abc".replaceAll("z", "$"));
        show(() -> Pattern.quote("a\\Eb") + "a\\Eb".matches(Pattern.quote("a\\Eb")) + Matcher.quoteReplacement("$1\\"));
        Matcher m = Pattern.compile("(?<word>[a-z]+)(\\d)?").matcher("ab1 cd ef2");
        show(() -> m.group());
        show(() -> m.start());
        show(() -> m.matches() + " " + m.lookingAt() + " " + m.group("word") + m.end(2) + " " + m);
        show(() -> m.group(3));
        show(() -> m.group("none"));
        MatchResult first = m.toMatchResult();
        show(() -> m.find() + " " + m.group(2) + m.start(2) + first.group());
        show(() -> m.region(5, 9).find() + m.group() + m.find() + m.group() + m.find() + m.regionEnd());
        show(() -> m.find(8) + m.group() + m.reset("zz").matches());
        show(() -> {
            StringBuffer out = new StringBuffer();
            for (m.reset("a1, b!"); m.find(); ) {
                m.appendReplacement(out, m.group(1).toUpperCase() + "$2");
            }
            return m.appendTail(out);
        });
    }
}
