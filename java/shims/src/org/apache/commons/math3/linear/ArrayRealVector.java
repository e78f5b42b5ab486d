package org.apache.commons.math3.linear;

import java.util.Arrays;

/** A vector in an array. */
public class ArrayRealVector extends RealVector {
    private final double[] entries;

    public ArrayRealVector(int size) {
        entries = new double[size];
    }

    public ArrayRealVector(double[] entries) {
        this.entries = entries.clone();
    }

    public ArrayRealVector(Double[] entries) {
        this.entries = Arrays.stream(entries).mapToDouble(entry -> entry).toArray();
    }

    public int getDimension() {
        return entries.length;
    }

    public double getEntry(int index) {
        return entries[index];
    }

    public void setEntry(int index, double value) {
        entries[index] = value;
    }
}
