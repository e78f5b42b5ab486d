package org.apache.hadoop.mapred;

import java.io.IOException;

/** Input paths are missing. */
public class InvalidInputException extends IOException {
    InvalidInputException(String message) {
        super(message);
    }
}
