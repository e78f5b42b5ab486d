package java.lang;

/** An int as an object. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = int.class;

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String s) {
        value = parseInt(s);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public int compareTo(Integer other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    public static int hashCode(int value) {
        return value;
    }

    public static Integer valueOf(String s, int radix) {
        return valueOf(parseInt(s, radix));
    }

    public static int compareUnsigned(int x, int y) {
        return compare(x + MIN_VALUE, y + MIN_VALUE);
    }

    public static int max(int a, int b) {
        return a >= b ? a : b;
    }

    public static int min(int a, int b) {
        return a <= b ? a : b;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int signum(int x) {
        return compare(x, 0);
    }

    public static int highestOneBit(int x) {
        return x & MIN_VALUE >>> numberOfLeadingZeros(x);
    }

    public static int lowestOneBit(int x) {
        return x & -x;
    }

    public static int rotateLeft(int x, int distance) {
        return x << distance | x >>> -distance;
    }

    public static int rotateRight(int x, int distance) {
        return x >>> distance | x << -distance;
    }

    public static String toBinaryString(int x) {
        return toUnsignedString(x, 2);
    }

    public static String toOctalString(int x) {
        return toUnsignedString(x, 8);
    }

    public static String toHexString(int x) {
        return toUnsignedString(x, 16);
    }

    public static String toUnsignedString(int x) {
        return toUnsignedString(x, 10);
    }

    public static int parseUnsignedInt(String s) {
        return parseUnsignedInt(s, 10);
    }

    public static long toUnsignedLong(int x) {
        return x & 0xffffffffL;
    }

    public static Integer getInteger(String property) {
        return getInteger(property, null);
    }

    public static Integer getInteger(String property, int fallback) {
        return getInteger(property, valueOf(fallback));
    }

    public static Integer getInteger(String property, Integer fallback) {
        try {
            return decode(System.getProperty(property));
        } catch (IllegalArgumentException | NullPointerException absent) {
            return fallback;
        }
    }
}
