package java.math;

/** How many digits a result keeps, 0 for all, and how it is rounded. */
public final class MathContext implements java.io.Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    final int precision;
    final int mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        if (precision < 0) {
            throw new IllegalArgumentException("Digits < 0");
        }
        this.precision = precision;
        this.mode = mode.ordinal();
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return RoundingMode.valueOf(mode);
    }

    public boolean equals(Object other) {
        return other instanceof MathContext && toString().equals(other.toString());
    }

    public int hashCode() {
        return precision + mode * 59;
    }

    public String toString() {
        return "precision=" + precision + " roundingMode=" + getRoundingMode();
    }
}
