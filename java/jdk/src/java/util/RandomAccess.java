package java.util;

/** Marks a list whose get takes constant time. */
public interface RandomAccess {}
