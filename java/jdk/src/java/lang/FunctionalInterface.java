package java.lang;

/** Marks an interface that has one abstract method. */
public @interface FunctionalInterface {}
