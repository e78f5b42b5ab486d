package java.lang.annotation;

/** Marks an annotation that belongs in documentation. */
public @interface Documented {}
