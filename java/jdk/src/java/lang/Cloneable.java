package java.lang;

/** Marks a class whose instances Object.clone may copy. */
public interface Cloneable {}
