package java.lang;

/** A short as an object. */
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = short.class;

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String s) {
        value = parseShort(s);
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

    public boolean equals(Object other) {
        return other instanceof Short && value == ((Short) other).value;
    }

    public int compareTo(Short other) {
        return value - other.value;
    }

    public static int hashCode(short value) {
        return value;
    }

    public static Short valueOf(String s, int radix) {
        return valueOf(parseShort(s, radix));
    }

    public static int compare(short x, short y) {
        return x - y;
    }

    public static Short valueOf(String s) {
        return valueOf(s, 10);
    }

    public static short parseShort(String s) {
        return parseShort(s, 10);
    }

    public static short parseShort(String s, int radix) {
        int parsed = Integer.parseInt(s, radix);
        if (parsed != (short) parsed) {
            throw new NumberFormatException("Value out of range. Value:\"" + s + "\" Radix:" + radix);
        }
        return (short) parsed;
    }

    public static Short decode(String s) {
        int parsed = Integer.decode(s).intValue();
        if (parsed != (short) parsed) {
            throw new NumberFormatException("Value " + parsed + " out of range from input " + s);
        }
        return valueOf((short) parsed);
    }

    public static int toUnsignedInt(short x) {
        return x & 0xffff;
    }

    public static long toUnsignedLong(short x) {
        return toUnsignedInt(x);
    }

    public static short reverseBytes(short x) {
        return (short) (Integer.reverseBytes(x) >> 16);
    }
}
