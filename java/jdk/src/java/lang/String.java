package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Immutable UTF-16 text. The machine holds the chars, so this class may have no instance field. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();

    private static class CaseInsensitiveComparator implements Comparator<String>, Serializable {
        public int compare(String a, String b) {
            return a.compareToIgnoreCase(b);
        }
    }

    public String() {
        this("");
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    public String(char[] chars) {
        this(valueOf(chars));
    }

    public String(char[] chars, int offset, int count) {
        this(valueOf(chars, offset, count));
    }

    public String(int[] codePoints, int offset, int count) {
        this(fromCodePoints(codePoints, offset, count));
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, charsetName);
    }

    public String(byte[] bytes, int offset, int length, String charsetName) throws UnsupportedEncodingException {
        this(bytes, offset, length, Charset.forEncoding(charsetName));
    }

    public String(byte[] bytes, int offset, int length, Charset charset) {
        this(charset.decodeBytes(checked(bytes, offset, length), offset, length));
    }

    private static String fromCodePoints(int[] codePoints, int offset, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.appendCodePoint(codePoints[offset + i]);
        }
        return text.toString();
    }

    public byte[] getBytes(Charset charset) {
        return charset.encodeString(this);
    }

    public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
        return Charset.forEncoding(charsetName).encodeString(this);
    }

    public String toString() {
        return this;
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int length) {
        return regionMatches(false, offset, other, otherOffset, length);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length) {
        if (offset < 0 || otherOffset < 0 || offset > (long) length() - length
                || otherOffset > (long) other.length() - length) {
            return false;
        }
        if (length <= 0) {
            return true;
        }
        String mine = substring(offset, offset + length);
        String theirs = other.substring(otherOffset, otherOffset + length);
        return ignoreCase ? mine.equalsIgnoreCase(theirs) : mine.equals(theirs);
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length()) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public String toLowerCase(Locale locale) {
        return (hasDotlessI(locale) ? replace('I', '\u0131').replace('\u0130', 'i') : this).toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        return (hasDotlessI(locale) ? replace('i', '\u0130') : this).toUpperCase();
    }

    private static boolean hasDotlessI(Locale locale) {
        return locale.getLanguage().equals("tr") || locale.getLanguage().equals("az");
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String separator = delimiter.toString();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < elements.length; i++) {
            text.append(i == 0 ? "" : separator).append(elements[i]);
        }
        return text.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = delimiter.toString();
        String separator = "";
        StringBuilder text = new StringBuilder();
        for (CharSequence element : elements) {
            text.append(separator).append(element);
            separator = between;
        }
        return text.toString();
    }

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }
}
