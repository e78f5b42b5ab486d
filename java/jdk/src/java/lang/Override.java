package java.lang;

/** Marks a method that must override another. */
public @interface Override {}
