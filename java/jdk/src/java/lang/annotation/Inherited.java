package java.lang.annotation;

/** Marks an annotation that subclasses inherit. */
public @interface Inherited {}
