package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** An int that may be absent. */
public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Integer value) {
        boxed = Optional.ofNullable(value);
    }

    public static OptionalInt empty() {
        return new OptionalInt(null);
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(value);
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public int getAsInt() {
        return boxed.get();
    }

    public void ifPresent(IntConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public int orElse(int other) {
        return boxed.orElse(other);
    }

    public int orElseGet(IntSupplier other) {
        return isPresent() ? getAsInt() : other.getAsInt();
    }

    public <X extends Throwable> int orElseThrow(Supplier<X> exception) throws X {
        return boxed.<X>orElseThrow(exception);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalInt && boxed.equals(((OptionalInt) o).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.show("OptionalInt");
    }
}
