package java.math;

/** A decimal number of any size: an integer divided by ten to the power of its scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4,
            ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;
    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TEN = valueOf(10);

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        if (unscaled == null) {
            throw new NullPointerException();
        }
        this.unscaled = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal other) {
        this(other.unscaled, other.scale);
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(char[] text) {
        this(new String(text));
    }

    public BigDecimal(String text, MathContext context) {
        this(new BigDecimal(text).round(context));
    }

    public BigDecimal(double value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(long value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(BigInteger value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return new BigDecimal(Double.toString(value));
    }

    private static int checkScale(long scale) {
        if (scale != (int) scale) {
            throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        }
        return (int) scale;
    }

    /** Returns the unscaled value at a scale that is no smaller. */
    private BigInteger at(int larger) {
        return larger == scale ? unscaled : unscaled.timesTenTo(checkScale((long) larger - scale));
    }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return new BigDecimal(at(common).add(other.at(common)), common);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), checkScale((long) scale + other.scale));
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, int mode) {
        if (mode < ROUND_UP || mode > ROUND_UNNECESSARY) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        if (divisor.signum() == 0) {
            throw new ArithmeticException(unscaled.bitLength() < 64 ? "/ by zero" : "BigInteger divide by zero");
        }
        int shift = checkScale((long) newScale + divisor.scale - scale);
        BigInteger above = shift > 0 ? unscaled.timesTenTo(shift) : unscaled;
        BigInteger below = shift < 0 ? divisor.unscaled.timesTenTo(-shift) : divisor.unscaled;
        return new BigDecimal(above.divideRounded(below, mode), newScale);
    }

    public BigDecimal divide(BigDecimal divisor, int newScale, RoundingMode mode) {
        return divide(divisor, newScale, mode.ordinal());
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    private void checkDivisor(BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        }
    }

    public BigDecimal divide(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = checkScale((long) scale - divisor.scale);
        // A quotient that ends needs at most one more digit for each factor 2 or 5 of the divisor.
        BigDecimal quotient = divide(divisor, preferred + divisor.unscaled.bitLength(), ROUND_DOWN);
        if (quotient.multiply(divisor).compareTo(this) != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return quotient.stripTo(preferred);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.precision == 0 || signum() == 0) {
            return divide(divisor);
        }
        checkDivisor(divisor);
        int preferred = checkScale((long) scale - divisor.scale);
        int newScale = preferred + context.precision + divisor.precision() - precision();
        if (divide(divisor, newScale, ROUND_DOWN).precision() > context.precision) {
            newScale--;
        }
        BigDecimal quotient = divide(divisor, newScale, context.mode).round(context);
        return quotient.multiply(divisor).compareTo(this) == 0 ? quotient.stripTo(preferred) : quotient;
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        checkDivisor(divisor);
        int preferred = checkScale((long) scale - divisor.scale);
        BigDecimal quotient = divide(divisor, 0, ROUND_DOWN);
        return preferred > 0 ? quotient.setScale(preferred) : quotient.stripTo(preferred);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        BigDecimal quotient = divideToIntegralValue(divisor);
        return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
    }

    public BigDecimal pow(int n) {
        if (n < 0 || n > 999999999) {
            throw new ArithmeticException("Invalid operation");
        }
        return new BigDecimal(unscaled.pow(n), checkScale((long) scale * n));
    }

    public BigDecimal pow(int n, MathContext context) {
        if (context.precision == 0) {
            return pow(n);
        }
        int size = Math.abs(n);
        MathContext wider = new MathContext(context.precision + Integer.toString(size).length() + 1, context.getRoundingMode());
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(size); bit != 0; bit >>>= 1) {
            result = result.multiply(result, wider);
            if ((size & bit) != 0) {
                result = result.multiply(this, wider);
            }
        }
        return (n < 0 ? ONE.divide(result, wider) : result).round(context);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    public BigDecimal round(MathContext context) {
        int extra = precision() - context.precision;
        if (context.precision == 0 || extra <= 0) {
            return this;
        }
        return setScale(checkScale((long) scale - extra), context.mode).round(context);
    }

    public BigDecimal setScale(int newScale) {
        return setScale(newScale, ROUND_UNNECESSARY);
    }

    public BigDecimal setScale(int newScale, int mode) {
        return divide(ONE, newScale, mode);
    }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        return divide(ONE, newScale, mode.ordinal());
    }

    public BigDecimal scaleByPowerOfTen(int n) {
        return new BigDecimal(unscaled, checkScale((long) scale - n));
    }

    public BigDecimal movePointRight(int n) {
        BigDecimal moved = scaleByPowerOfTen(n);
        return moved.scale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal movePointLeft(int n) {
        return movePointRight(-n);
    }

    /** Drops trailing zeros, down to a scale. */
    private BigDecimal stripTo(int least) {
        if (signum() == 0) {
            return new BigDecimal(unscaled, least);
        }
        String digits = unscaled.toString();
        int zeros = 0;
        while (digits.charAt(digits.length() - 1 - zeros) == '0' && scale - zeros > least) {
            zeros++;
        }
        return setScale(scale - zeros);
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripTo(Integer.MIN_VALUE);
    }

    public int signum() {
        return unscaled.signum();
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return unscaled.abs().toString().length();
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    public int compareTo(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return at(common).compareTo(other.at(common));
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public boolean equals(Object other) {
        return other instanceof BigDecimal && scale == ((BigDecimal) other).scale && unscaled.equals(((BigDecimal) other).unscaled);
    }

    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    public BigInteger toBigInteger() {
        return setScale(0, ROUND_DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    public long longValue() {
        return toBigInteger().longValue();
    }

    public int intValue() {
        return (int) longValue();
    }

    private long exact(int bits) {
        BigInteger whole = toBigIntegerExact();
        if (whole.bitLength() >= bits) {
            throw new ArithmeticException("Overflow");
        }
        return whole.longValue();
    }

    public long longValueExact() {
        return exact(64);
    }

    public int intValueExact() {
        return (int) exact(32);
    }

    public short shortValueExact() {
        return (short) exact(16);
    }

    public byte byteValueExact() {
        return (byte) exact(8);
    }

    public double doubleValue() {
        return Double.parseDouble(unscaled + "E" + -(long) scale);
    }

    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public String toPlainString() {
        if (scale <= 0) {
            return at(0).toString();
        }
        StringBuilder digits = new StringBuilder(unscaled.abs().toString());
        while (digits.length() <= scale) {
            digits.insert(0, '0');
        }
        digits.insert(digits.length() - scale, '.');
        return signum() < 0 ? "-" + digits : digits.toString();
    }

    /** Writes the number with an exponent that is a multiple of step, if it needs one. */
    private String scientific(int step) {
        int exponent = precision() - 1 - scale;
        if (scale >= 0 && exponent >= -6) {
            return toPlainString();
        }
        exponent += signum() == 0 ? Math.floorMod(-exponent, step) : -Math.floorMod(exponent, step);
        return scaleByPowerOfTen(-exponent).toPlainString() + (exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent);
    }

    public String toString() {
        return scientific(1);
    }

    public String toEngineeringString() {
        return scientific(3);
    }
}
