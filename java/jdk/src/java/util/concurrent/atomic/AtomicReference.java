package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference that changes atomically, as threads switch only in the program's own code. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final void lazySet(V value) {
        this.value = value;
    }

    public final V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(V expected, V next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        return update(function, false);
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        return update(function, true);
    }

    public final V getAndAccumulate(V x, BinaryOperator<V> function) {
        return update(old -> function.apply(old, x), false);
    }

    public final V accumulateAndGet(V x, BinaryOperator<V> function) {
        return update(old -> function.apply(old, x), true);
    }

    public String toString() {
        return String.valueOf(value);
    }

    private V update(UnaryOperator<V> function, boolean returnNext) {
        while (true) {
            V old = value;
            V next = function.apply(old);
            if (compareAndSet(old, next)) {
                return returnNext ? next : old;
            }
        }
    }
}
