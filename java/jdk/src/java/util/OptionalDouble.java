package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A double that may be absent. */
public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Double value) {
        boxed = Optional.ofNullable(value);
    }

    public static OptionalDouble empty() {
        return new OptionalDouble(null);
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(value);
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public double getAsDouble() {
        return boxed.get();
    }

    public void ifPresent(DoubleConsumer action) {
        boxed.ifPresent(action::accept);
    }

    public double orElse(double other) {
        return boxed.orElse(other);
    }

    public double orElseGet(DoubleSupplier other) {
        return isPresent() ? getAsDouble() : other.getAsDouble();
    }

    public <X extends Throwable> double orElseThrow(Supplier<X> exception) throws X {
        return boxed.<X>orElseThrow(exception);
    }

    public boolean equals(Object o) {
        return o instanceof OptionalDouble && boxed.equals(((OptionalDouble) o).boxed);
    }

    public int hashCode() {
        return boxed.hashCode();
    }

    public String toString() {
        return boxed.show("OptionalDouble");
    }
}
