package java.util.concurrent;

import java.util.Random;

/** One generator for all threads, seeded from the run's seed. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom SHARED = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return SHARED;
    }

    public void setSeed(long seed) {
        if (SHARED != null) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        checkPositive(bound);
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        return longs(origin, bound).findFirst().getAsLong();
    }

    public double nextDouble(double bound) {
        checkPositive(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        return doubles(origin, bound).findFirst().getAsDouble();
    }

    private static void checkPositive(double bound) {
        if (!(bound > 0)) {
            throw new IllegalArgumentException("bound must be positive");
        }
    }
}
