package com.google.common.base;

/** A function of one argument. */
public interface Function<F, T> {
    T apply(F input);
}
