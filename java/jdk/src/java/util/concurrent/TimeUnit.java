package java.util.concurrent;

import java.util.function.BooleanSupplier;

/** A unit of time. Conversions truncate, and saturate on overflow. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1000L),
    MILLISECONDS(1000000L),
    SECONDS(1000000000L),
    MINUTES(60000000000L),
    HOURS(3600000000000L),
    DAYS(86400000000000L);
    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) {
            return duration / (nanos / unit.nanos);
        }
        long factor = unit.nanos / nanos;
        long limit = Long.MAX_VALUE / factor;
        return duration > limit
                ? Long.MAX_VALUE
                : duration < -limit ? Long.MIN_VALUE : duration * factor;
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMicros(long duration) {
        return MICROSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) {
            Thread.sleep(toMillis(duration));
        }
    }

    /** Waits on monitor, which the caller holds, until done holds (true) or time is up. */
    boolean await(Object monitor, long timeout, BooleanSupplier done) throws InterruptedException {
        long start = System.currentTimeMillis();
        while (!done.getAsBoolean()) {
            long left = toMillis(timeout) - (System.currentTimeMillis() - start);
            if (left <= 0) {
                return false;
            }
            monitor.wait(Math.min(left, Integer.MAX_VALUE));
        }
        return true;
    }
}
