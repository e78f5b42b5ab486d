package java.io;

/** Marks a class whose objects may be serialized. */
public interface Serializable {}
