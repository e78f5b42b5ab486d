package org.apache.commons.lang3.tuple;

/** A pair that can be changed. */
public class MutablePair<L, R> extends Pair<L, R> {
    public L left;
    public R right;

    public MutablePair() {}

    public MutablePair(L left, R right) {
        this.left = left;
        this.right = right;
    }

    public static <L, R> MutablePair<L, R> of(L left, R right) {
        return new MutablePair<L, R>(left, right);
    }

    public L getLeft() {
        return left;
    }

    public R getRight() {
        return right;
    }

    public void setLeft(L left) {
        this.left = left;
    }

    public void setRight(R right) {
        this.right = right;
    }

    public R setValue(R value) {
        R old = right;
        right = value;
        return old;
    }
}
