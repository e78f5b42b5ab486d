package java.util.regex;

/** Searches a text for a pattern. */
public final class Matcher implements MatchResult {
    private Pattern pattern;
    private CharSequence input;
    private String text;
    private int from;
    private int to;
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        reset(input);
    }

    public static String quoteReplacement(String s) {
        return s.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern pattern) {
        if (pattern == null) {
            throw new IllegalArgumentException("Pattern cannot be null");
        }
        this.pattern = pattern;
        bind(pattern, text, from, to, false);
        return this;
    }

    public Matcher reset() {
        return reset(input);
    }

    public Matcher reset(CharSequence input) {
        this.input = input;
        text = input.toString();
        return restart(0, text.length());
    }

    private Matcher restart(int start, int end) {
        from = start;
        to = end;
        appended = 0;
        bind(pattern, text, start, end, true);
        return this;
    }

    public Matcher region(int start, int end) {
        if (start < 0 || start > text.length()) {
            throw new IndexOutOfBoundsException("start");
        }
        if (end < 0 || end > text.length()) {
            throw new IndexOutOfBoundsException("end");
        }
        if (start > end) {
            throw new IndexOutOfBoundsException("start > end");
        }
        return restart(start, end);
    }

    public int regionStart() {
        return from;
    }

    public int regionEnd() {
        return to;
    }

    public boolean find(int start) {
        if (start < 0 || start > text.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        return reset().findFrom(start);
    }

    private int numberOf(String name) {
        if (!found()) {
            throw new IllegalStateException("No match found");
        }
        int group = pattern.groupNumber(name);
        if (group == 0) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    public int groupCount() {
        return pattern.groupCount();
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text).restart(from, to);
        copy.copyMatch(this);
        return copy;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        int start = start();
        String expanded = expand(replacement);
        out.append(text, appended, start).append(expanded);
        appended = end();
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(text, appended, text.length());
    }

    public String replaceAll(String replacement) {
        return reset().replace(replacement, true);
    }

    public String replaceFirst(String replacement) {
        return reset().replace(replacement, false);
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + from + "," + to
                + " lastmatch=" + (found() ? group() : "") + "]";
    }
}
