package java.util.function;

import java.util.Objects;

/** A function from int to int. */
@FunctionalInterface
public interface IntUnaryOperator {
    int applyAsInt(int operand);

    default IntUnaryOperator compose(IntUnaryOperator before) {
        Objects.requireNonNull(before);
        return v -> applyAsInt(before.applyAsInt(v));
    }

    default IntUnaryOperator andThen(IntUnaryOperator after) {
        return after.compose(this);
    }

    static IntUnaryOperator identity() {
        return v -> v;
    }
}
