package org.apache.hadoop.fs;

import java.io.IOException;

/** An iterator that may throw IOException. */
public interface RemoteIterator<E> {
    boolean hasNext() throws IOException;

    E next() throws IOException;
}
