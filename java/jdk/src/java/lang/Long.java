package java.lang;

/** A long as an object. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = long.class;

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String s) {
        value = parseLong(s);
    }

    public int intValue() {
        return (int) value;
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
        return hashCode(value);
    }

    public int compareTo(Long other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static Long valueOf(String s, int radix) {
        return valueOf(parseLong(s, radix));
    }

    public static int compareUnsigned(long x, long y) {
        return compare(x + MIN_VALUE, y + MIN_VALUE);
    }

    public static long max(long a, long b) {
        return a >= b ? a : b;
    }

    public static long min(long a, long b) {
        return a <= b ? a : b;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static int signum(long x) {
        return compare(x, 0);
    }

    public static long highestOneBit(long x) {
        return x & MIN_VALUE >>> numberOfLeadingZeros(x);
    }

    public static long lowestOneBit(long x) {
        return x & -x;
    }

    public static long rotateLeft(long x, int distance) {
        return x << distance | x >>> -distance;
    }

    public static long rotateRight(long x, int distance) {
        return x >>> distance | x << -distance;
    }

    public static String toBinaryString(long x) {
        return toUnsignedString(x, 2);
    }

    public static String toOctalString(long x) {
        return toUnsignedString(x, 8);
    }

    public static String toHexString(long x) {
        return toUnsignedString(x, 16);
    }

    public static String toUnsignedString(long x) {
        return toUnsignedString(x, 10);
    }

    public static long parseUnsignedLong(String s) {
        return parseUnsignedLong(s, 10);
    }

    public static Long getLong(String property) {
        return getLong(property, null);
    }

    public static Long getLong(String property, long fallback) {
        return getLong(property, valueOf(fallback));
    }

    public static Long getLong(String property, Long fallback) {
        try {
            return decode(System.getProperty(property));
        } catch (IllegalArgumentException | NullPointerException absent) {
            return fallback;
        }
    }
}
