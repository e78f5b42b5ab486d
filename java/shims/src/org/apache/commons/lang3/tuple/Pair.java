package org.apache.commons.lang3.tuple;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang.builder.CompareToBuilder;

/** Two values, ordered by the left and then the right. */
public abstract class Pair<L, R> implements Map.Entry<L, R>, Comparable<Pair<L, R>>, Serializable {
    public static <L, R> Pair<L, R> of(L left, R right) {
        return new ImmutablePair<L, R>(left, right);
    }

    public abstract L getLeft();

    public abstract R getRight();

    public final L getKey() {
        return getLeft();
    }

    public R getValue() {
        return getRight();
    }

    public int compareTo(Pair<L, R> other) {
        return new CompareToBuilder()
                .append(getLeft(), other.getLeft())
                .append(getRight(), other.getRight())
                .toComparison();
    }

    public boolean equals(Object o) {
        return new AbstractMap.SimpleEntry<L, R>(this).equals(o);
    }

    public int hashCode() {
        return Objects.hashCode(getLeft()) ^ Objects.hashCode(getRight());
    }

    public String toString() {
        return "(" + getLeft() + "," + getRight() + ")";
    }

    public String toString(String format) {
        return String.format(format, getLeft(), getRight());
    }
}
