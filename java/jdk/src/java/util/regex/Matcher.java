package java.util.regex;

/** Searches a text for a pattern. */
public final class Matcher implements MatchResult {
    private static final int ANYWHERE = 0;
    private static final int PREFIX = 1;
    private static final int WHOLE = 2;

    private Pattern pattern;
    private CharSequence input;
    private String text;
    /** The region. The natives count from its start. */
    private int from;
    private int to;
    private boolean found;
    /** Where the next find starts, within the region. */
    private int next;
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
        found = false;
        bind(pattern, text, from, to);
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
        found = false;
        next = 0;
        appended = 0;
        bind(pattern, text, start, end);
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

    private boolean attempt(int mode, int start) {
        int after = search(mode, start);
        found = after >= 0;
        if (found) {
            next = after;
        }
        return found;
    }

    public boolean matches() {
        return attempt(WHOLE, 0);
    }

    public boolean lookingAt() {
        return attempt(PREFIX, 0);
    }

    public boolean find() {
        return attempt(ANYWHERE, next);
    }

    public boolean find(int start) {
        if (start < 0 || start > text.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        return reset().attempt(ANYWHERE, start);
    }

    private int bound(int group, int side, String complaint) {
        if (!found) {
            throw new IllegalStateException(complaint);
        }
        int index = span(group, side);
        return index < 0 ? -1 : from + index;
    }

    private int numberOf(String name) {
        if (!found) {
            throw new IllegalStateException("No match found");
        }
        int group = pattern.groupNumber(name);
        if (group == 0) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        return bound(group, 0, "No match available");
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        return bound(group, 1, "No match available");
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        int start = bound(group, 0, "No match found");
        return start < 0 ? null : text.substring(start, from + span(group, 1));
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    public int groupCount() {
        return pattern.groupCount();
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text).restart(from, to);
        copy.found = found;
        copy.copySpans(this);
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
        return reset().replace(text, replacement, true);
    }

    public String replaceFirst(String replacement) {
        return reset().replace(text, replacement, false);
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + from + "," + to
                + " lastmatch=" + (found ? group() : "") + "]";
    }
}
