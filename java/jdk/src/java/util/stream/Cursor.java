package java.util.stream;

/**
 * Yields the elements of a stream on demand. None is read before the last has gone through the
 * whole pipeline, so a source may reuse one object, as Hadoop's values do.
 */
interface Cursor {
    Object END = new Object();

    /** Returns the next element, or END. */
    Object next();
}
