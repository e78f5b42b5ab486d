package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A long that may be absent. */
public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Long value) {
        boxed = Optional.ofNullable(value);
    }

    public static OptionalLong empty() {
        return new OptionalLong(null);
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(value);
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public long getAsLong() {
        return boxed.get();
    }

    public void ifPresent(LongConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public long orElse(long other) {
        return boxed.orElse(other);
    }

    public long orElseGet(LongSupplier other) {
        return isPresent() ? getAsLong() : other.getAsLong();
    }

    public <X extends Throwable> long orElseThrow(Supplier<X> exception) throws X {
        return boxed.<X>orElseThrow(exception);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalLong && boxed.equals(((OptionalLong) o).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.show("OptionalLong");
    }
}
