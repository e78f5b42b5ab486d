package java.lang;

/** A float as an object. */
public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = float.class;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String s) {
        value = parseFloat(s);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public boolean isNaN() {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public int hashCode() {
        return hashCode(value);
    }

    public boolean equals(Object other) {
        return other instanceof Float && compare(value, ((Float) other).value) == 0;
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static boolean isNaN(float x) {
        return x != x;
    }

    public static boolean isInfinite(float x) {
        return x == POSITIVE_INFINITY || x == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float x) {
        return x > NEGATIVE_INFINITY && x < POSITIVE_INFINITY;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static int floatToIntBits(float x) {
        return x != x ? 0x7fc00000 : floatToRawIntBits(x);
    }
}
