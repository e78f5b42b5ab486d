package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Java's linear congruential generator, which gives the same sequence for the same seed. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;
    private long state;

    /** The second of the last pair of Gaussian values, or NaN once it is used. */
    private double spareGaussian;

    public Random() {
        this(freshSeed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        state = (state * MULTIPLIER + 11) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        if ((bound & -bound) == bound) {
            return (int) ((bound * (long) next(31)) >> 31);
        }
        while (true) {
            int bits = next(31);
            int value = bits % bound;
            if (bits - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % 4 == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }

    /** Uses Marsaglia's polar method. */
    public double nextGaussian() {
        double value = spareGaussian;
        spareGaussian = Double.NaN;
        while (Double.isNaN(value)) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                value = x * scale;
                spareGaussian = y * scale;
            }
        }
        return value;
    }

    public IntStream ints() {
        return IntStream.generate(() -> nextInt());
    }

    public IntStream ints(long size) {
        return ints().limit(checkSize(size));
    }

    public IntStream ints(int origin, int bound) {
        checkRange(origin < bound);
        return IntStream.generate(() -> between(origin, bound));
    }

    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(checkSize(size));
    }

    public LongStream longs() {
        return LongStream.generate(() -> nextLong());
    }

    public LongStream longs(long size) {
        return longs().limit(checkSize(size));
    }

    public LongStream longs(long origin, long bound) {
        checkRange(origin < bound);
        return LongStream.generate(() -> between(origin, bound));
    }

    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(checkSize(size));
    }

    public DoubleStream doubles() {
        return DoubleStream.generate(() -> nextDouble());
    }

    public DoubleStream doubles(long size) {
        return doubles().limit(checkSize(size));
    }

    public DoubleStream doubles(double origin, double bound) {
        checkRange(origin < bound);
        return doubles().map(x -> Math.min(x * (bound - origin) + origin, Math.nextDown(bound)));
    }

    public DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(checkSize(size));
    }

    private int between(int origin, int bound) {
        if (bound - origin > 0) {
            return origin + nextInt(bound - origin);
        }
        while (true) {
            int value = nextInt();
            if (value >= origin && value < bound) {
                return value;
            }
        }
    }

    private long between(long origin, long bound) {
        long span = bound - origin;
        while (true) {
            long bits = nextLong();
            if ((span & (span - 1)) == 0) {
                return origin + (bits & (span - 1));
            }
            if (span < 0 && bits >= origin && bits < bound) {
                return bits;
            }
            long value = (bits >>> 1) % span;
            if (span > 0 && (bits >>> 1) - value + (span - 1) >= 0) {
                return origin + value;
            }
        }
    }

    private static long checkSize(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("size must be non-negative");
        }
        return size;
    }

    private static void checkRange(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }
}
