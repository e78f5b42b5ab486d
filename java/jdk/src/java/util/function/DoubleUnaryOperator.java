package java.util.function;

import java.util.Objects;

/** A function from double to double. */
@FunctionalInterface
public interface DoubleUnaryOperator {
    double applyAsDouble(double operand);

    default DoubleUnaryOperator compose(DoubleUnaryOperator before) {
        Objects.requireNonNull(before);
        return v -> applyAsDouble(before.applyAsDouble(v));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator after) {
        return after.compose(this);
    }

    static DoubleUnaryOperator identity() {
        return v -> v;
    }
}
