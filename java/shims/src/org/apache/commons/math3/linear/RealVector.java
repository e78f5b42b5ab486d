package org.apache.commons.math3.linear;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** A vector of doubles. */
public abstract class RealVector {
    public abstract int getDimension();

    public abstract double getEntry(int index);

    public abstract void setEntry(int index, double value);

    public double[] toArray() {
        return IntStream.range(0, getDimension()).mapToDouble(this::getEntry).toArray();
    }

    public RealVector copy() {
        return new ArrayRealVector(toArray());
    }

    private RealVector combine(RealVector other, DoubleBinaryOperator operator) {
        if (other.getDimension() != getDimension()) {
            throw new IllegalArgumentException(other.getDimension() + " != " + getDimension());
        }
        double[] result = toArray();
        Arrays.setAll(result, i -> operator.applyAsDouble(result[i], other.getEntry(i)));
        return new ArrayRealVector(result);
    }

    private double sum() {
        double sum = 0;
        for (double entry : toArray()) {
            sum += entry;
        }
        return sum;
    }

    public RealVector add(RealVector other) {
        return combine(other, (a, b) -> a + b);
    }

    public RealVector subtract(RealVector other) {
        return combine(other, (a, b) -> a - b);
    }

    public RealVector mapMultiply(double factor) {
        return combine(this, (a, b) -> a * factor);
    }

    public RealVector mapDivide(double divisor) {
        return combine(this, (a, b) -> a / divisor);
    }

    public double dotProduct(RealVector other) {
        return combine(other, (a, b) -> a * b).sum();
    }

    public double getNorm() {
        return Math.sqrt(dotProduct(this));
    }

    public double getDistance(RealVector other) {
        return subtract(other).getNorm();
    }
}
