package java.lang;

/** What StringBuilder and StringBuffer share. The members that return the builder are declared on each. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    AbstractStringBuilder() {}

    public String substring(int start) {
        return substring(start, length());
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String s) {
        return toString().indexOf(s);
    }

    public int indexOf(String s, int from) {
        return toString().indexOf(s, from);
    }

    public int lastIndexOf(String s) {
        return toString().lastIndexOf(s);
    }

    public int lastIndexOf(String s, int from) {
        return toString().lastIndexOf(s, from);
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] destination, int at) {
        substring(begin, end).getChars(0, end - begin, destination, at);
    }
}
