package java.util;

/** A collection with no two equal elements. */
public interface Set<E> extends Collection<E> {}
