package com.google.common.base;

/** A test of its input. */
public interface Predicate<T> {
    boolean apply(T input);
}
