package java.util;

import java.io.Serializable;
import java.util.stream.IntStream;

/** A set of non-negative integers, one bit each. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        if (bits < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + bits);
        }
        words = new long[((bits - 1) >> 6) + 1];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words;
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[(bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            words[i / 8] |= (bytes[i] & 0xffL) << (8 * i);
        }
        return valueOf(words);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, wordsInUse());
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / 8] >>> (8 * i));
        }
        return bytes;
    }

    public boolean get(int index) {
        checkIndex("bitIndex", index);
        return (word(index >> 6) & (1L << index)) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) {
            part.set(i - from);
        }
        return part;
    }

    public void set(int index) {
        set(index, true);
    }

    public void clear(int index) {
        set(index, false);
    }

    public void flip(int index) {
        set(index, !get(index));
    }

    public void set(int index, boolean value) {
        if (get(index) != value) {
            reserve((index >> 6) + 1);
            words[index >> 6] ^= 1L << index;
        }
    }

    public void set(int from, int to) {
        set(from, to, true);
    }

    public void clear(int from, int to) {
        set(from, to, false);
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        if (value) {
            or(span(from, to));
        } else {
            andNot(span(from, Math.min(to, length())));
        }
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        xor(span(from, to));
    }

    public void clear() {
        words = new long[words.length];
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] &= other.word(i);
        }
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] &= ~other.word(i);
        }
    }

    public void or(BitSet other) {
        reserve(other.wordsInUse());
        for (int i = 0; i < words.length; i++) {
            words[i] |= other.word(i);
        }
    }

    public void xor(BitSet other) {
        reserve(other.wordsInUse());
        for (int i = 0; i < words.length; i++) {
            words[i] ^= other.word(i);
        }
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) {
                return true;
            }
        }
        return false;
    }

    public int nextSetBit(int from) {
        return next(from, 0L);
    }

    public int nextClearBit(int from) {
        return next(from, -1L);
    }

    public int previousSetBit(int from) {
        return previous(Math.min(from, size()), true);
    }

    public int previousClearBit(int from) {
        return previous(from, false);
    }

    public int length() {
        int n = wordsInUse();
        return n == 0 ? 0 : 64 * n - Long.numberOfLeadingZeros(words[n - 1]);
    }

    public int size() {
        return 64 * words.length;
    }

    public boolean isEmpty() {
        return wordsInUse() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), i -> nextSetBit(i + 1)).limit(cardinality());
    }

    public boolean equals(Object o) {
        return o instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) o).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) {
            hash ^= words[i] * (i + 1);
        }
        return (int) ((hash >> 32) ^ hash);
    }

    public Object clone() {
        return valueOf(words);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) {
            text.add(Integer.toString(i));
        }
        return text.toString();
    }

    private long word(int i) {
        return i < words.length ? words[i] : 0;
    }

    private int wordsInUse() {
        int n = words.length;
        while (n > 0 && words[n - 1] == 0) {
            n--;
        }
        return n;
    }

    private void reserve(int count) {
        if (count > words.length) {
            words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
        }
    }

    /** Finds the next bit that is set once its word has been XORed with invert. */
    private int next(int from, long invert) {
        checkIndex("fromIndex", from);
        long mask = -1L << from;
        for (int i = from >> 6; i < words.length || invert != 0; i++) {
            long bits = (word(i) ^ invert) & mask;
            if (bits != 0) {
                return 64 * i + Long.numberOfTrailingZeros(bits);
            }
            mask = -1L;
        }
        return -1;
    }

    private int previous(int from, boolean value) {
        if (from < -1) {
            throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        }
        while (from >= 0 && get(from) != value) {
            from--;
        }
        return from;
    }

    private static BitSet span(int from, int to) {
        if (from >= to) {
            return new BitSet(0);
        }
        BitSet span = new BitSet(to);
        Arrays.fill(span.words, from >> 6, span.words.length, -1L);
        span.words[from >> 6] &= -1L << from;
        span.words[span.words.length - 1] &= -1L >>> -to;
        return span;
    }

    private static void checkIndex(String name, int index) {
        if (index < 0) {
            throw new IndexOutOfBoundsException(name + " < 0: " + index);
        }
    }

    private static void checkRange(int from, int to) {
        checkIndex("fromIndex", from);
        checkIndex("toIndex", to);
        if (from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }
}
