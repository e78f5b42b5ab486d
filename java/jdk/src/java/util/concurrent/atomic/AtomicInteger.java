package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An int that changes atomically, as threads switch only in the program's own code. */
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int value) {
        this.value = value;
    }

    public final void lazySet(int value) {
        this.value = value;
    }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(int expected, int next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        return update(function, false);
    }

    public final int updateAndGet(IntUnaryOperator function) {
        return update(function, true);
    }

    public final int getAndAccumulate(int x, IntBinaryOperator function) {
        return update(old -> function.applyAsInt(old, x), false);
    }

    public final int accumulateAndGet(int x, IntBinaryOperator function) {
        return update(old -> function.applyAsInt(old, x), true);
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndAdd(int delta) {
        return getAndSet(value + delta);
    }

    public final int addAndGet(int delta) {
        return value += delta;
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

    private int update(IntUnaryOperator function, boolean returnNext) {
        while (true) {
            int old = value;
            int next = function.applyAsInt(old);
            if (compareAndSet(old, next)) {
                return returnNext ? next : old;
            }
        }
    }
}
