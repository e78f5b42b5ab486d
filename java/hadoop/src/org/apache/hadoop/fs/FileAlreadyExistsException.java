package org.apache.hadoop.fs;

import java.io.IOException;

/** A file is in the way. */
public class FileAlreadyExistsException extends IOException {
    public FileAlreadyExistsException() {}

    public FileAlreadyExistsException(String message) {
        super(message);
    }
}
