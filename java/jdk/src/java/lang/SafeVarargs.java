package java.lang;

/** Marks a method whose generic variable arguments are safe. */
public @interface SafeVarargs {}
