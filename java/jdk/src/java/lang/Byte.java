package java.lang;

/** A byte as an object. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = byte.class;

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String s) {
        value = parseByte(s);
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
        return other instanceof Byte && value == ((Byte) other).value;
    }

    public int compareTo(Byte other) {
        return value - other.value;
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static Byte valueOf(String s, int radix) {
        return valueOf(parseByte(s, radix));
    }

    public static int compare(byte x, byte y) {
        return x - y;
    }

    public static Byte valueOf(String s) {
        return valueOf(s, 10);
    }

    public static byte parseByte(String s) {
        return parseByte(s, 10);
    }

    public static byte parseByte(String s, int radix) {
        int parsed = Integer.parseInt(s, radix);
        if (parsed != (byte) parsed) {
            throw new NumberFormatException("Value out of range. Value:\"" + s + "\" Radix:" + radix);
        }
        return (byte) parsed;
    }

    public static Byte decode(String s) {
        int parsed = Integer.decode(s).intValue();
        if (parsed != (byte) parsed) {
            throw new NumberFormatException("Value " + parsed + " out of range from input " + s);
        }
        return valueOf((byte) parsed);
    }

    public static int toUnsignedInt(byte x) {
        return x & 0xff;
    }

    public static long toUnsignedLong(byte x) {
        return toUnsignedInt(x);
    }
}
