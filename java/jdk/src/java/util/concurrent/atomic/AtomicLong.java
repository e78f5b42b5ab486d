package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A long that changes atomically, as threads switch only in the program's own code. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long value) {
        this.value = value;
    }

    public final void lazySet(long value) {
        this.value = value;
    }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(long expected, long next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        return update(function, false);
    }

    public final long updateAndGet(LongUnaryOperator function) {
        return update(function, true);
    }

    public final long getAndAccumulate(long x, LongBinaryOperator function) {
        return update(old -> function.applyAsLong(old, x), false);
    }

    public final long accumulateAndGet(long x, LongBinaryOperator function) {
        return update(old -> function.applyAsLong(old, x), true);
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndAdd(long delta) {
        return getAndSet(value + delta);
    }

    public final long addAndGet(long delta) {
        return value += delta;
    }

    public int intValue() {
        return (int) value;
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

    private long update(LongUnaryOperator function, boolean returnNext) {
        while (true) {
            long old = value;
            long next = function.applyAsLong(old);
            if (compareAndSet(old, next)) {
                return returnNext ? next : old;
            }
        }
    }
}
