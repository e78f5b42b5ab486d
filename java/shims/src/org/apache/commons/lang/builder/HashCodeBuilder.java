package org.apache.commons.lang.builder;

import java.lang.reflect.Array;
import java.util.Objects;

/** Hashes field after field. */
public class HashCodeBuilder {
    private final int multiplier;
    private int total;

    public HashCodeBuilder() {
        this(17, 37);
    }

    public HashCodeBuilder(int initial, int multiplier) {
        checkOdd(initial, "initial value");
        checkOdd(multiplier, "multiplier");
        total = initial;
        this.multiplier = multiplier;
    }

    public HashCodeBuilder appendSuper(int hash) {
        return append(hash);
    }

    public HashCodeBuilder append(int value) {
        total = total * multiplier + value;
        return this;
    }

    public HashCodeBuilder append(boolean value) {
        return append(value ? 0 : 1);
    }

    public HashCodeBuilder append(long value) {
        return append(Long.hashCode(value));
    }

    public HashCodeBuilder append(float value) {
        return append(Float.hashCode(value));
    }

    public HashCodeBuilder append(double value) {
        return append(Double.hashCode(value));
    }

    public HashCodeBuilder append(Object value) {
        if (value == null || !value.getClass().isArray()) {
            return append(Objects.hashCode(value));
        }
        for (int i = 0; i < Array.getLength(value); i++) {
            if (value instanceof boolean[]) {
                append(((boolean[]) value)[i]);
            } else {
                append(Array.get(value, i));
            }
        }
        return this;
    }

    public int toHashCode() {
        return total;
    }

    public int hashCode() {
        return total;
    }

    private static void checkOdd(int value, String name) {
        if (value % 2 == 0) {
            throw new IllegalArgumentException(
                    "HashCodeBuilder requires " + (value == 0 ? "a non zero " : "an odd ") + name);
        }
    }
}
