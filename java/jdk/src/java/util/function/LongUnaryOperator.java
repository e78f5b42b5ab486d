package java.util.function;

import java.util.Objects;

/** A function from long to long. */
@FunctionalInterface
public interface LongUnaryOperator {
    long applyAsLong(long operand);

    default LongUnaryOperator compose(LongUnaryOperator before) {
        Objects.requireNonNull(before);
        return v -> applyAsLong(before.applyAsLong(v));
    }

    default LongUnaryOperator andThen(LongUnaryOperator after) {
        return after.compose(this);
    }

    static LongUnaryOperator identity() {
        return v -> v;
    }
}
