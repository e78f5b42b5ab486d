package java.lang;

import java.util.stream.IntStream;

/** A readable sequence of chars. */
public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default IntStream chars() {
        return IntStream.range(0, length()).map(i -> charAt(i));
    }

    default IntStream codePoints() {
        return IntStream.range(0, length())
                .filter(i -> i == 0 || !Character.isSurrogatePair(charAt(i - 1), charAt(i)))
                .map(i -> Character.codePointAt(this, i));
    }
}
