package java.nio;

/** Characters to read: what a decoder gives and an encoder takes. */
public class CharBuffer extends Buffer implements CharSequence {
    private final String text;

    private CharBuffer(String text, int start, int length) {
        super(text.length(), start, length);
        this.text = text;
    }

    public static CharBuffer wrap(CharSequence text) {
        return wrap(text, 0, text.length());
    }

    public static CharBuffer wrap(CharSequence text, int start, int end) {
        return new CharBuffer(text.toString(), start, end - start);
    }

    public static CharBuffer wrap(char[] chars) {
        return wrap(new String(chars));
    }

    public char get() {
        return text.charAt(take(1, false));
    }

    public char get(int index) {
        return text.charAt(check(index, 1));
    }

    public int length() {
        return remaining();
    }

    public char charAt(int index) {
        return get(position() + index);
    }

    public CharBuffer subSequence(int start, int end) {
        return wrap(toString(), start, end);
    }

    public String toString() {
        return text.substring(position(), limit());
    }
}
