package org.apache.hadoop.fs;

import java.io.EOFException;
import java.io.IOException;

/** A stream that can read anywhere without moving. */
public interface PositionedReadable {
    int read(long position, byte[] buffer, int offset, int length) throws IOException;

    default void readFully(long position, byte[] buffer, int offset, int length) throws IOException {
        if (length > 0 && read(position, buffer, offset, length) < length) {
            throw new EOFException("End of file reached before reading fully.");
        }
    }

    default void readFully(long position, byte[] buffer) throws IOException {
        readFully(position, buffer, 0, buffer.length);
    }
}
