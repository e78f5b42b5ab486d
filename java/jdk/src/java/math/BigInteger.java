package java.math;

import java.util.Random;

/** An integer of any size. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TEN = valueOf(10);

    public BigInteger(String digits) {
        this(digits, 10);
    }

    public BigInteger(byte[] twosComplement) {
        this(signed(twosComplement));
    }

    public BigInteger(int signum, byte[] magnitude) {
        this(signed(signum, magnitude));
    }

    public BigInteger(int bits, Random random) {
        this(random(bits, random));
    }

    private static BigInteger signed(byte[] bytes) {
        if (bytes.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        return bytes[0] >= 0 ? unsigned(bytes) : unsigned(bytes).subtract(ONE.shiftLeft(8 * bytes.length));
    }

    private static BigInteger signed(int signum, byte[] magnitude) {
        BigInteger size = unsigned(magnitude);
        if (signum < -1 || signum > 1) {
            throw new NumberFormatException("Invalid signum value");
        }
        if (signum == 0 && size.signum() != 0) {
            throw new NumberFormatException("signum-magnitude mismatch");
        }
        return signum < 0 ? size.negate() : size;
    }

    private static BigInteger random(int bits, Random random) {
        if (bits < 0) {
            throw new IllegalArgumentException("numBits must be non-negative");
        }
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        return unsigned(bytes).mod(ONE.shiftLeft(bits));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        return new BigInteger[] {divide(divisor), remainder(divisor)};
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) {
            throw new ArithmeticException("BigInteger: modulus not positive");
        }
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) {
            throw new ArithmeticException("Negative exponent");
        }
        return power(valueOf(exponent), null);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        return (exponent.signum() < 0 ? modInverse(modulus) : mod(modulus)).power(exponent.abs(), modulus).mod(modulus);
    }

    /** Squares and multiplies in Java, so that a huge power can be stopped. The modulus may be null. */
    private BigInteger power(BigInteger exponent, BigInteger modulus) {
        BigInteger result = ONE;
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = result.multiply(result);
            if (exponent.testBit(bit)) {
                result = result.multiply(this);
            }
            if (modulus != null) {
                result = result.remainder(modulus);
            }
        }
        return result;
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = abs();
        BigInteger b = other.abs();
        while (b.signum() != 0) {
            BigInteger rest = a.remainder(b);
            a = b;
            b = rest;
        }
        return a;
    }

    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = mod(modulus);
        BigInteger b = modulus;
        BigInteger x = ONE;
        BigInteger y = ZERO;
        while (b.signum() != 0) {
            BigInteger[] step = a.divideAndRemainder(b);
            BigInteger next = x.subtract(step[0].multiply(y));
            a = b;
            b = step[1];
            x = y;
            y = next;
        }
        if (!a.equals(ONE)) {
            throw new ArithmeticException("BigInteger not invertible.");
        }
        return x.mod(modulus);
    }

    /** The Miller-Rabin test on the first twenty primes, which is certain for up to 24 digits. */
    public boolean isProbablePrime(int certainty) {
        BigInteger n = abs();
        if (certainty <= 0 || n.compareTo(ONE) <= 0) {
            return certainty <= 0;
        }
        BigInteger last = n.subtract(ONE);
        int twos = last.getLowestSetBit();
        for (int prime : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71}) {
            if (n.remainder(valueOf(prime)).signum() == 0) {
                return n.equals(valueOf(prime));
            }
            BigInteger x = valueOf(prime).modPow(last.shiftRight(twos), n);
            boolean passed = x.equals(ONE);
            for (int i = 0; i < twos && !passed; i++) {
                passed = x.equals(last);
                x = x.multiply(x).remainder(n);
            }
            if (!passed) {
                return false;
            }
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) {
            throw new ArithmeticException("start < 0: " + this);
        }
        BigInteger next = add(ONE);
        while (!next.isProbablePrime(100)) {
            next = next.add(ONE);
        }
        return next;
    }

    public BigInteger shiftRight(int n) {
        return shiftLeft(-n);
    }

    private static BigInteger bit(int n) {
        if (n < 0) {
            throw new ArithmeticException("Negative bit address");
        }
        return ONE.shiftLeft(n);
    }

    public boolean testBit(int n) {
        return and(bit(n)).signum() != 0;
    }

    public BigInteger setBit(int n) {
        return or(bit(n));
    }

    public BigInteger clearBit(int n) {
        return andNot(bit(n));
    }

    public BigInteger flipBit(int n) {
        return xor(bit(n));
    }

    public int getLowestSetBit() {
        return abs().and(abs().negate()).bitLength() - 1;
    }

    public int bitCount() {
        return (signum() < 0 ? not() : this).toString(2).replace("0", "").length();
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        mod(ONE.shiftLeft(8 * bytes.length)).fill(bytes);
        return bytes;
    }

    public int intValue() {
        return (int) longValue();
    }

    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    private long exact(int bits, String type) {
        if (bitLength() >= bits) {
            throw new ArithmeticException("BigInteger out of " + type + " range");
        }
        return longValue();
    }

    public long longValueExact() {
        return exact(64, "long");
    }

    public int intValueExact() {
        return (int) exact(32, "int");
    }

    public short shortValueExact() {
        return (short) exact(16, "short");
    }

    public byte byteValueExact() {
        return (byte) exact(8, "byte");
    }

    public boolean equals(Object other) {
        return other instanceof BigInteger && compareTo((BigInteger) other) == 0;
    }

    public String toString() {
        return toString(10);
    }
}
