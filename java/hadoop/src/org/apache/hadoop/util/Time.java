package org.apache.hadoop.util;

/** The clock. */
public final class Time {
    public static long now() {
        return System.currentTimeMillis();
    }

    public static long monotonicNow() {
        return System.nanoTime() / 1000000;
    }
}
