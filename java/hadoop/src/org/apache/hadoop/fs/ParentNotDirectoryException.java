package org.apache.hadoop.fs;

import java.io.IOException;

/** A file stands where a folder is needed. */
public class ParentNotDirectoryException extends IOException {
    public ParentNotDirectoryException(String message) {
        super(message);
    }
}
